// Play: a fight against a captain, two captains to watch, or a replay. Each is a list of frames to step through.

import { ask } from "./api.js";
import { available, captainPicker } from "./captains.js";
import { cards } from "./cards.js";
import { chart } from "./chart.js";
import { Choices, planSoFar } from "./choices.js";
import { button, field, html, select } from "./dom.js";
import { opener, textOf } from "./files.js";
import { number } from "./form.js";
import { log } from "./log.js";
import { Reviewer, recordFrom, stretchesOf } from "./review.js";
import { View, outcome, statBlock, turn } from "./view.js";
import { inWords, sideOf } from "./words.js";

const PACE = 1400; // milliseconds a frame
const NOBODY = "nobody";

/**
 * `game` has the `captains` by side (null for a person), the `log`, the `frames` (a `scene` and the log's length then),
 * the frame that it is `at`, the latest `position`, and the `plan`: what the person has chosen that is not yet logged.
 * For a review it has its `record`, or the text of its `replay`.
 */
export class Play extends View {
  title = "Play";
  purpose = "Fight a captain, watch two of them, or step through a replay.";
  #choices;
  #reviewer;
  #timer = null; // while frames run by themselves

  constructor(app) {
    super(app, "play");
    this.#choices = new Choices(app.redraw);
    this.#reviewer = new Reviewer(app);
    addEventListener("hashchange", () => this.#pause());
  }

  get #command() {
    const { side = 0, captains = [] } = this.setup.state;
    return {
      side,
      captains: [0, 1].map((each) => available(this.setup.catalog.captains, captains[each], "lieutenant")),
    };
  }

  get enemyCaptain() {
    return this.#command.captains[1];
  }

  drawCommand() {
    const { side, captains } = this.#command;
    const names = this.setup.sides;
    const seats = [...names.entries(), [NOBODY, "Nobody: watch two captains"]];
    const picker = (each) =>
      captainPicker(`Captain of ${names[each]}`, this.setup.catalog.captains, captains[each], (name) =>
        this.setup.set({ captains: captains.with(each, name) }),
      );
    return [
      field(
        "You command",
        select(seats, side, (seat) => this.setup.set({ side: seat === NOBODY ? seat : Number(seat) })),
      ),
      [0, 1].map((each) => each !== side && picker(each)),
      field(
        "Seed, to repeat a battle",
        number({ minimum: 0, default: "Any" }, this.setup.state.seed, (seed) => this.setup.set({ seed })),
      ),
    ];
  }

  drawOpener() {
    return opener("Open a replay…", ".json", (file) => this.app.run(() => this.#openReplay(file), "command"));
  }

  /** A result that release 0.1 stored does not name the winner, which the last sheet settles. */
  async resume() {
    const { position } = this.game;
    if (position.result && !("winner" in position.result))
      position.result = { ...(await ask("play", { sheet: position.sheet })).result, ...position.result };
  }

  unfinished(game) {
    const { isReplay, captains, position } = game;
    return !isReplay && captains.includes(null) && !position.result && { game, sheet: position.sheet };
  }

  async begin() {
    const { side, captains } = this.#command;
    const { sheet, seed } = this.setup.state;
    const position = await ask("play", { sheet, seed });
    const opening = [`Round ${position.round}.`, ...position.log];
    const frames = [{ scene: position.scene, lines: opening.length }];
    const seats = captains.map((name, each) => (each === side ? null : name));
    const record = recordFrom(position.sheet);
    this.replaceGame({ captains: seats, log: opening, frames, at: 0, position, plan: [], record });
    if (!this.#isWatched) await this.#advance([]);
  }

  async #openReplay(file) {
    const text = await textOf(file);
    const { frames, captains, sheet, result, parting, bills } = await ask("replay", { text });
    let lines = 0;
    this.replaceGame({
      isReplay: true,
      replay: parting ? null : text,
      captains,
      log: frames.flatMap((frame) => frame.log),
      frames: frames.map((frame) => ({ scene: frame.scene, lines: (lines += frame.log.length) })),
      at: 0,
      position: { sheet, result, parting, bills },
    });
    this.show(false);
  }

  get #isWatched() {
    return this.game.isReplay || !this.game.captains.includes(null);
  }

  /** Takes the person's actions, and then the captains' until the person must choose, or a watcher has news. */
  async #advance(actions) {
    const { game } = this;
    const captains = game.position.names.map((_, ship) => game.captains[sideOf(ship)]);
    const stop = this.#isWatched ? "move" : null;
    const [news, chosen] = [[], game.position.legal.filter((each) => actions.includes(each.action))];
    const stretches = [];
    let { position } = game;
    do {
      position = await ask("play", {
        sheet: position.sheet,
        seed: position.seed,
        actions: actions.splice(0),
        captains,
        stop,
      });
      news.push(...position.log);
      stretches.push(...stretchesOf(position));
    } while (!position.result && captains[position.to_move] && !(stop && news.length));
    game.position = position;
    game.plan = news.length ? [] : [...game.plan, ...chosen.map((each) => each.text)];
    game.log.push(...news);
    game.record?.stretches.push(...stretches);
    if (!news.length) game.frames.pop();
    game.at = game.frames.push({ scene: position.scene, lines: game.log.length }) - 1;
    this.save();
  }

  get #isAtEnd() {
    const { at, frames, position, isReplay } = this.game;
    return at === frames.length - 1 && Boolean(isReplay || position.result);
  }

  #goTo(at) {
    this.game.at = at;
    this.save();
    this.app.redraw();
  }

  async #forward() {
    if (this.game.at < this.game.frames.length - 1) this.#goTo(this.game.at + 1);
    else if (!this.#isAtEnd) await this.#advance([]);
    if (this.#isAtEnd) this.#pause();
  }

  #run() {
    const step = () =>
      this.#forward().catch((error) => {
        this.#pause();
        throw error;
      });
    if (this.#isAtEnd) this.#goTo(0);
    else this.app.runIfIdle(step);
    this.#timer = setInterval(() => this.app.runIfIdle(step), PACE);
    this.app.redraw();
  }

  #pause() {
    clearInterval(this.#timer);
    this.#timer = null;
  }

  show(isSettingUp) {
    this.#pause();
    super.show(isSettingUp);
  }

  drawGame() {
    const { captains, frames, at, position, isReplay } = this.game;
    const { scene, lines } = frames[at];
    const commander = (ship) => {
      const name = captains[sideOf(ship)];
      return name ? inWords(name) : !isReplay && "You";
    };
    return html(
      "div.battle.game",
      { key: this.title },
      html(
        "div.side",
        this.#isWatched || position.result ? this.#drawTimeline(scene) : this.#drawChoices(),
        log(this.game.log.slice(0, lines), frames[at - 1]?.lines ?? lines),
      ),
      html(
        "div.stack",
        chart(scene),
        cards(scene, commander, (ship) => statBlock(position.stat_blocks?.[ship])),
        html(
          "div.bar.settings",
          position.warnings?.map((each) => html("p.hint", each)),
          this.drawExits(() => position.sheet),
        ),
      ),
    );
  }

  #drawChoices() {
    const { position, plan } = this.game;
    return turn(
      position.to_move,
      html("h2", "Your move, ", html("bdi", position.names[position.to_move])),
      planSoFar(plan),
      this.#choices.draw(position.legal, (action) => this.app.runIfIdle(() => this.#advance([action]))),
      this.app.noticeAt("turn"),
    );
  }

  #drawTimeline(scene) {
    const { at, frames, position, captains, isReplay } = this.game;
    const paused = (then) => (event) => {
      this.#pause();
      then(event);
    };
    const back = paused(() => this.#goTo(Math.max(at - 1, 0)));
    const forward = paused(() => this.app.run(() => this.#forward()));
    const oninput = paused((event) => this.#goTo(event.target.valueAsNumber));
    const toggle = this.#timer ? paused(this.app.redraw) : () => this.#run();
    const isOver = this.#isAtEnd && position.result;
    const side = this.#isWatched ? undefined : captains.indexOf(null);
    return turn(
      null,
      isOver ? outcome(position, scene, side) : html("h2", isReplay || position.result ? "Replay" : "Watching"),
      position.parting && html("p.hint.parting", `${position.parting} What it recorded stands.`),
      html(
        "div.timeline.bar",
        button(this.#timer ? "Pause" : "Run", toggle, { class: "primary", "data-focus": true }),
        button("‹", back, { "aria-label": "Step back", "aria-disabled": at === 0 }),
        html("input", {
          type: "range",
          "aria-label": "Moment",
          "aria-valuetext": scene.title,
          max: frames.length - 1,
          value: at,
          oninput,
        }),
        button("›", forward, { "aria-label": "Step forward", "aria-disabled": this.#isAtEnd }),
      ),
      (isReplay || position.result) && this.#reviewer.draw(this.game),
    );
  }
}
