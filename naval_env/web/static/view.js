// What both views share: a setup and a game, kept in the browser, of which one is on show.

import { button, fold, forgetting, html } from "./dom.js";
import { download } from "./files.js";
import { Setup } from "./setup.js";
import { Store } from "./store.js";
import { billInWords, figure, inWords, labelOf, matchOf, sideName, signed } from "./words.js";

const FATES = { fighting: "Still fighting", struck: "Struck its colours", "shaken-off": "Left behind" };

/** A view adds `resume`, `begin`, `unfinished`, `drawGame`, `drawCommand`, its `enemyCaptain`, `title` and `purpose`. */
export class View {
  game = null;
  #aside = []; // the battles that were left unfinished, each as its `title` and its `game`
  #isSettingUp = true;
  #isOpen = false;
  #store;

  constructor(app, name) {
    this.app = app;
    this.setup = new Setup(app, () => this.save());
    this.#store = new Store(name);
    this.#store.watch(() => this.#isOpen && app.run(() => this.#load()));
  }

  async open() {
    if (!this.#isOpen) await this.#load();
  }

  async #load() {
    const orWarn = (read) => {
      try {
        return read();
      } catch (error) {
        return this.app.warn(error);
      }
    };
    orWarn(() => this.app.shelf.open());
    const saved = orWarn(() => this.#store.load());
    await this.setup.restore(saved?.setup);
    [this.game, this.#aside] = [saved?.game ?? null, saved?.aside ?? []];
    [this.#isOpen, this.#isSettingUp] = [true, true];
    if (this.game) await this.resume();
    this.#isSettingUp = saved?.isSettingUp ?? true;
  }

  save() {
    try {
      this.#store.save({
        isSettingUp: this.#isSettingUp,
        setup: this.setup.state,
        game: this.game,
        aside: this.#aside,
      });
    } catch (error) {
      this.app.warn(error);
    }
  }

  /** Puts a game in the place of the present one, which is set aside if somebody is in the middle of it. */
  replaceGame(game) {
    const left = this.game && this.unfinished(this.game);
    if (left)
      this.#aside = [{ title: `${matchOf(left.sheet)}, round ${left.sheet.round}`, game: left.game }, ...this.#aside];
    this.game = game;
  }

  show(isSettingUp) {
    this.#isSettingUp = isSettingUp;
    this.save();
    this.app.redraw();
    scrollTo(0, 0);
  }

  draw() {
    if (!this.#isOpen) return null;
    return this.#isSettingUp ? this.#drawSetup() : this.drawGame();
  }

  async #start(task) {
    await task();
    this.show(false);
  }

  async #begin() {
    if (this.#isSettingUp && (await this.setup.isSound())) await this.#start(() => this.begin());
  }

  #drawAside(start) {
    const forget = (left) => (this.#aside = this.#aside.filter((each) => each !== left));
    const row = (left) => {
      const goOn = start(() => {
        forget(left);
        this.replaceGame(left.game);
        return this.resume();
      });
      const drop = () => {
        forget(left);
        this.save();
        this.app.redraw();
      };
      return html("li", html("bdi", left.title), button("Go on", goOn), forgetting(left.title, drop));
    };
    return html(
      "section.panel.stack",
      { key: "aside" },
      html("h2", "Unfinished battles"),
      html("ul.kept", this.#aside.map(row)),
    );
  }

  #drawSetup() {
    const start = (task) => () => this.app.runIfIdle(() => this.#start(task), "command");
    const exits = html(
      "div.bar",
      button(
        this.game ? "Begin a new battle" : "Begin the battle",
        () => this.app.run(() => this.#begin(), "command"),
        { class: ["primary", "begin"] },
      ),
      this.game &&
        button(
          "Back to the last battle",
          start(() => this.resume()),
        ),
      this.drawOpener?.(),
    );
    return html(
      "div.battle.setup",
      { key: this.title },
      html("header", html("h1", { tabindex: -1, "data-focus": true }, this.title), html("p", this.purpose)),
      html("div.stack", this.setup.draw(this.enemyCaptain)),
      html(
        "div.side",
        html(
          "section.command.panel.stack",
          html("h2", "Command"),
          this.drawCommand(),
          this.setup.drawWarnings(),
          exits,
          this.app.noticeAt("command"),
        ),
        this.#aside.length > 0 && this.#drawAside(start),
      ),
    );
  }

  /** The buttons that every game has. `sheet` gives what is to be downloaded. */
  drawExits(sheet) {
    return [
      button("Download the sheet", () => download("sheet.json", JSON.stringify(sheet(), null, 2)), { class: "end" }),
      button("New battle", () => this.show(true)),
    ];
  }
}

export const statBlock = (text) => text && fold("Stat block", html("pre", text));

/** How the battle in this position ended. `side` is that of the person who fought it, if one did. */
export function outcome({ result, sheet, bills }, scene, side) {
  const { payoffs, rounds, tallies, winner, escaped, text } = result;
  const verdict = () => {
    if (winner === null) return escaped === null ? "A draw" : `${sideName(scene, escaped)} escaped`;
    return side === undefined ? `${sideName(scene, winner)} won` : side === winner ? "Victory" : "Defeat";
  };
  const row = (label, cells) =>
    html(
      "tr",
      html("th", { scope: "row" }, label),
      cells.map((cell) => html("td", cell)),
    );
  const heading = (card, ship) => html("th", { scope: "col", class: `flag-${ship}` }, card.name);
  return [
    html("h2.outcome", { tabindex: -1, "data-focus": true }, verdict()),
    html("p.request", `${text} The battle ended in round ${rounds}.`),
    html(
      "table.tallies",
      html("tr", html("td"), scene.cards.map(heading)),
      row(
        "Fate",
        sheet.ships.map(({ condition: { fate } }) => FATES[fate] ?? inWords(fate)),
      ),
      Object.keys(tallies[0]).map((name) =>
        row(
          labelOf(name),
          tallies.map((each) => figure(each[name])),
        ),
      ),
      bills?.some((bill) => bill?.gold) &&
        row(
          "Repairs in port",
          bills.map((bill) => (bill ? billInWords(bill) : "Past repair")),
        ),
      row(
        "Payoff, by its objective",
        payoffs.map((each) => signed(each, 2)),
      ),
    ),
  ];
}

/** The panel for whatever is to be done next, in the colours of the ship that must do it. */
export const turn = (ship, ...content) =>
  html(
    "section.turn.panel.stack",
    { class: ship != null && `flag-${ship}`, tabindex: -1, "aria-label": "This turn" },
    content,
  );
