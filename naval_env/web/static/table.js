// At the table: the dice are real, the engine keeps the books, and the game master can overrule it or go back.

import { ask, catalogOf } from "./api.js";
import { captainList, captainPicker, orStrongest } from "./captains.js";
import { cards } from "./cards.js";
import { chart } from "./chart.js";
import { Choices, planSoFar } from "./choices.js";
import { Counsel } from "./counsel.js";
import { dicePad, thrown } from "./dice.js";
import { button, checkbox, field, fold, html, select } from "./dom.js";
import { log } from "./log.js";
import { marksPanel } from "./marks.js";
import { withMoment } from "./moments.js";
import { Odds } from "./odds.js";
import { Reviewer, recordFrom, stretchesOf } from "./review.js";
import { View, outcome, statBlock, turn } from "./view.js";
import { inWords, sideOf } from "./words.js";

const MOST_STEPS = 200; // that can be undone, which the browser's storage has room for
const MOST_STEPS_ASIDE = 10; // likewise, in a battle that is set aside

/**
 * `game` has the `npc` side and its `captain`, the `log`, the `steps` and the one that it is `at`. A step is a `sheet`,
 * the `marks` or `actions` that wait for dice, their `rolls` so far with what was `asked` for each, and the log's length:
 * `lines` up to the sheet, and `shown` with what the rolls have brought since. Its `plan` is chosen and not yet logged.
 * `npcDice` has each roll that was made for the NPC, under a key, and a step lists the keys that it has `used` up.
 * The game's `record` is for a review, and a step has `recorded` so many of its stretches.
 */
export class Table extends View {
  title = "At the table";
  purpose = "Your players roll real dice. The page keeps the books, and a captain commands the NPC.";
  #position; // what the server makes of the step
  #catalog;
  #choices;
  #counsel;
  #odds;
  #reviewer;

  constructor(app) {
    super(app, "table");
    [this.#choices, this.#counsel, this.#odds] = [Choices, Counsel, Odds].map((Part) => new Part(app.redraw));
    this.#reviewer = new Reviewer(app);
    addEventListener("keydown", (event) => {
      const isTyping = event.target.matches(".dice input") && event.target.value;
      const isUndo = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "z" && !isTyping;
      if (!isUndo || !document.querySelector("#undo")) return;
      event.preventDefault();
      this.#go(event.shiftKey ? 1 : -1);
    });
  }

  get #command() {
    const { npc = 1, captain } = this.setup.state;
    return { npc, captain: orStrongest(this.setup.catalog, captain) };
  }

  get enemyCaptain() {
    return this.#command.captain;
  }

  drawCommand() {
    const { npc, captain } = this.#command;
    return [
      field(
        "The NPC commands",
        select([...this.setup.sides.entries()], npc, (side) => this.setup.set({ npc: Number(side) })),
      ),
      captainPicker("NPC captain", this.setup.catalog.captains, captain, (name) => this.setup.set({ captain: name })),
    ];
  }

  unfinished(game) {
    const steps = game.steps.slice(Math.max(game.at - MOST_STEPS_ASIDE, 0), game.at + MOST_STEPS_ASIDE);
    const { sheet } = game.steps[game.at];
    const at = Math.min(game.at, MOST_STEPS_ASIDE);
    return game.steps.length > 1 && sheet.ending === "none" && { game: { ...game, steps, at }, sheet };
  }

  /** A sheet that was downloaded here goes on from the moment that it holds. */
  async begin() {
    const opening = await ask("play", { sheet: this.setup.state.sheet, rolls: [] });
    const { sheet, round, legal } = opening;
    const { moment } = this.setup.state;
    const { seed = opening.seed % 2 ** 32, rollsForNpc = true, log = [`Round ${round}.`], plan } = moment ?? {};
    const game = { ...this.#command, seed, rollsForNpc, log, steps: [], at: -1, record: recordFrom(sheet) };
    const actions = legal.some((each) => each.action === moment?.actions[0]) ? moment.actions : [];
    const taken = await this.#playOut({ sheet, marks: moment?.marks, actions }, game, moment);
    this.replaceGame(game);
    [this.#catalog, this.#position, this.#odds] = [this.setup.catalog, opening, new Odds(this.app.redraw)];
    this.#keep(taken, plan);
  }

  async resume() {
    this.#odds = new Odds(this.app.redraw);
    this.#catalog = await catalogOf(this.#step.sheet.ruleset);
    this.game.captain = orStrongest(this.#catalog, this.game.captain);
    await this.#revisit(this.game.at);
  }

  get #step() {
    return this.game.steps[this.game.at];
  }

  async #revisit(at) {
    const { sheet, marks, actions, rolls } = this.game.steps[at];
    if (!marks && actions.length + rolls.length) return this.#retake(at);
    this.#position = await ask("play", { sheet, marks, actions, rolls });
    this.game.at = at;
    this.#consult();
  }

  /** Release 0.1 stored this step, which has no `marks`, between two rolls. Today's rules may ask for other ones. */
  async #retake(at) {
    const { game } = this;
    const step = game.steps[at];
    const { legal } = await ask("play", { sheet: step.sheet, rolls: [] });
    const actions = legal.some((each) => each.action === step.actions[0]) ? step.actions : [];
    const taken = await this.#playOut({ sheet: step.sheet, actions }, { ...game, rollsForNpc: false }, step);
    if (taken.position.pending && !taken.events.length) {
      game.steps[at] = { ...step, ...taken.step };
      return this.#revisit(at);
    }
    game.steps[at] = { ...step, marks: [], actions: [], rolls: [], asked: [], shown: step.lines };
    game.at = at;
    this.#keep(taken);
  }

  #go(by) {
    this.app.run(async () => {
      if (!this.game.steps[this.game.at + by]) return;
      await this.#revisit(this.game.at + by);
      this.save();
    });
  }

  /** Makes a new step, or throws and changes nothing. */
  async #take(request) {
    this.#keep(await this.#playOut(request, this.game), request.plan);
  }

  /** Plays until a person must roll or decide. The rolls of `earlier` stand for as long as the same ones are asked for. */
  async #playOut({ sheet, marks = [], actions = [], rolls = [], asked = [], used }, game, earlier) {
    const [events, stretches] = [[], []];
    used ??= game.steps[game.at]?.used ?? [];
    for (let stands = Boolean(earlier); ;) {
      const position = await ask("play", { sheet, marks, actions, rolls });
      const { pending } = position;
      events.push(...position.events);
      stretches.push(...stretchesOf(position));
      [sheet, marks, actions, rolls] = [
        position.sheet,
        pending?.marks ?? [],
        pending?.actions ?? [],
        pending?.rolls ?? [],
      ];
      asked = rolls.length ? asked.slice(-rolls.length) : [];
      stands &&= pending && earlier.asked[rolls.length] === pending.text;
      if (!stands && !(pending && game.rollsForNpc && sideOf(pending.roll.ship) === game.npc))
        return { position, events, stretches, step: { sheet, marks, actions, rolls, asked, used } };
      const next = stands ? { faces: earlier.rolls[rolls.length], used } : npcRoll(game, position, used);
      [rolls, asked, used] = [[...rolls, next.faces], [...asked, pending.text], next.used];
    }
  }

  #keep({ position, events, stretches, step }, plan = [], isPlanning = !events.some((each) => each.text)) {
    const { game } = this;
    const news = events.map((each) => each.text).filter(Boolean);
    game.log = [...game.log.slice(0, game.steps[game.at]?.lines), ...news];
    const lines = game.log.length;
    game.record?.stretches.splice(game.steps[game.at]?.recorded ?? 0, Infinity, ...stretches);
    const recorded = game.record?.stretches.length;
    const shown = lines + (position.pending?.log.length ?? 0);
    const kept = isPlanning && position.to_move === this.#position?.to_move ? plan : [];
    game.steps = [
      ...game.steps.slice(0, game.at + 1).slice(-MOST_STEPS),
      { ...step, plan: kept, lines, shown, recorded },
    ];
    game.at = game.steps.length - 1;
    this.#position = position;
    this.#consult();
    this.save();
  }

  #play(actions) {
    const { sheet, plan } = this.#step;
    const chosen = this.#position.legal.filter((each) => each.action === actions[0]).map((each) => each.text);
    this.app.runIfIdle(() => this.#take({ sheet, actions, plan: [...plan, ...chosen] }));
  }

  #roll(faces) {
    const { rolls, asked } = this.#step;
    this.app.runIfIdle(() =>
      this.#take({ ...this.#step, rolls: [...rolls, faces], asked: [...asked, this.#position.pending.text] }),
    );
  }

  /** A mark can go under a move that waits for its dice, but under no other roll. */
  get #mayMark() {
    const { pending } = this.#position;
    return !pending || pending.actions.length > 0;
  }

  /** `change` is given the mark as it then stands, since quick clicks queue up and each must build on the last. */
  #mark(ship, name, change) {
    const withLabel = (error) => {
      const { label = name } = this.#position.markable[ship].find((each) => each.name === name) ?? {};
      throw new Error(error.message.replace(`${name} = `, `${label} `).replace(name, label));
    };
    const task = async () => {
      const [step, markable] = [this.#step, this.#position.markable[ship].find((each) => each.name === name)];
      if (!this.#mayMark || !markable || change(markable) === markable.value) return;
      const { sheet, actions, plan } = step;
      const before = actions.length ? await ask("play", { sheet, rolls: [] }) : this.#position;
      const marked = await this.#playOut({ sheet, marks: [{ ship, values: { [name]: change(markable) } }] }, this.game);
      const { to_move, round, legal } = marked.position;
      const goesOn = markable.type !== "skip" && to_move === before.to_move && round === before.round;
      if (goesOn && legal.some((each) => each.action === actions[0])) {
        const moved = await this.#playOut(
          { sheet: marked.step.sheet, actions, used: marked.step.used },
          this.game,
          step,
        );
        const both = (key) => [...marked[key], ...moved[key]];
        return this.#keep({ ...moved, events: both("events"), stretches: both("stretches") });
      }
      const hasLapsed = marked.events.some((each) => each.ship === to_move && each.kind.endsWith("-lost"));
      this.#keep(marked, plan, goesOn && !hasLapsed);
    };
    this.app.run(() => task().catch(withLabel), `mark ${ship} ${name}`);
  }

  #set(changes) {
    Object.assign(this.game, changes);
    this.#consult();
    this.save();
    this.app.redraw();
  }

  #consult() {
    const { npc, captain, seed, showsOdds } = this.game;
    const { sheet, names, to_move } = this.#position;
    const ships = to_move === null ? [] : [...names.keys()].filter((ship) => sideOf(ship) === npc);
    // The captain's mind is made up until something new is logged, however often it is asked.
    this.#counsel.consult({ captain, sheet, seed: seed + this.#step.lines }, ships);
    if (showsOdds && !this.#position.result) this.#odds.consult(sheet, npc, captain);
  }

  drawGame() {
    const { npc, captain, steps, at, showsOdds, record } = this.game;
    const { scene, markable, stat_blocks, pending, result } = this.#position;
    const commander = (ship) => (sideOf(ship) === npc ? `NPC: ${inWords(captain)}` : "The players");
    const foot = (ship) => [
      marksPanel(
        markable[ship],
        this.#mayMark,
        (name, change) => this.#mark(ship, name, change),
        (name) => this.app.noticeAt(`mark ${ship} ${name}`),
      ),
      statBlock(stat_blocks[ship]),
    ];
    const lines = [...this.game.log.slice(0, this.#step.lines), ...(pending?.log ?? [])];
    return html(
      "div.battle.game",
      { key: this.title },
      html(
        "div.side",
        turn(
          pending?.roll.ship ?? this.#position.to_move,
          result ? outcome(this.#position, scene) : pending ? this.#drawRoll() : this.#drawMove(),
          result && this.#reviewer.draw({ record, captains: [null, null].with(npc, captain) }),
          this.app.noticeAt("turn"),
          html(
            "div.bar.history",
            button("Undo", () => this.#go(-1), {
              id: "undo",
              "aria-disabled": at === 0,
              "aria-keyshortcuts": "Control+Z",
            }),
            button("Redo", () => this.#go(1), { "aria-disabled": at === steps.length - 1 }),
            this.#drawSkip(),
          ),
        ),
        !result && this.#odds.draw(scene, showsOdds, () => this.#set({ showsOdds: true })),
        log(lines, steps[at - 1]?.shown ?? lines.length),
      ),
      html("div.stack", chart(scene), cards(scene, commander, foot), this.#drawSettings()),
    );
  }

  #drawSettings() {
    const { captain, rollsForNpc } = this.game;
    return html(
      "div.bar.settings",
      captainList("NPC captain", this.#catalog.captains, captain, (name) => this.#set({ captain: name })),
      checkbox("Roll the NPC’s dice for me", rollsForNpc, (isOn) => this.#set({ rollsForNpc: isOn })),
      this.drawExits(() => withMoment(this.game, this.#step)),
    );
  }

  #drawRoll() {
    const { pending, names } = this.#position;
    return [
      html("h2", html("bdi", names[pending.roll.ship]), " rolls"),
      html("div", { role: "status" }, html("p.hint", pending.log.at(-1)), html("p.request", pending.text)),
      dicePad(pending.roll, (faces) => this.#roll(faces), `${this.game.at} ${this.#step.shown}`),
      pending.actions.length + pending.marks.length > 0 &&
        html("p.hint", "The cards catch up when the last roll is in."),
    ];
  }

  #drawMove() {
    const { to_move, names, legal } = this.#position;
    const choices = [planSoFar(this.#step.plan), this.#choices.draw(legal, (action) => this.#play([action]))];
    const name = html("bdi", names[to_move]);
    if (sideOf(to_move) === this.game.npc) {
      const advice = this.#counsel.draw(to_move, names[to_move], (actions) => this.#play(actions));
      return [html("h2", "What does ", name, " do?"), advice, fold("Choose for it", choices)];
    }
    return [
      html("h2", "The players’ move: ", name),
      choices,
      this.#counsel.advised.map((ship) => fold(`What will ${names[ship]} do?`, this.#counsel.draw(ship, names[ship]))),
    ];
  }

  #drawSkip() {
    const skip = this.#mayMark && this.#position.markable[0].find((each) => each.type === "skip");
    const take = () => this.#mark(0, skip.name, () => true);
    return skip && button(skip.label, take, { class: ["quiet", "end"], title: skip.about });
  }
}

/** The NPC's second roll to hit in round 3, say, is thrown once, however often what led up to it is undone. */
function npcRoll(game, { round, pending: { roll } }, used) {
  const kind = `${round} ${roll.ship} ${roll.purpose} ${roll.count}d${roll.sides} `;
  const key = kind + used.filter((each) => each.startsWith(kind)).length;
  const faces = ((game.npcDice ??= {})[key] ??= thrown({ ...roll, edge: 1 }));
  const thisRound = used.filter((each) => each.startsWith(`${round} `));
  return { faces: faces.slice(0, roll.count + Math.abs(roll.edge)), used: [...thisRound, key] };
}
