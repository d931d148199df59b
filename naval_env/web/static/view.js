// What both views share: a setup and a game, kept in the browser, of which one is on show.

import { button, fold, html } from "./dom.js";
import { download } from "./files.js";
import { Setup } from "./setup.js";
import { Store } from "./store.js";
import { inWords, sideName, signed } from "./words.js";

/** A view adds `resume`, `begin`, `drawGame`, `drawCommand`, and its `title` and `purpose`. */
export class View {
  game = null;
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
    let saved = null;
    try {
      saved = this.#store.load();
    } catch (error) {
      this.app.warn(error);
    }
    await this.setup.restore(saved?.setup);
    this.game = saved?.game ?? null;
    [this.#isOpen, this.#isSettingUp] = [true, true];
    if (this.game) await this.resume();
    this.#isSettingUp = saved?.isSettingUp ?? true;
  }

  save() {
    try {
      this.#store.save({ isSettingUp: this.#isSettingUp, setup: this.setup.state, game: this.game });
    } catch (error) {
      this.app.warn(error);
    }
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

  #drawSetup() {
    const start = (task) => () => this.app.runIfIdle(() => task().then(() => this.show(false)));
    const exits = html(
      "div.bar",
      button(
        this.game ? "Begin a new battle" : "Begin the battle",
        start(() => this.begin()),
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
      html("div.stack", this.setup.draw()),
      html(
        "div.side",
        html(
          "section.command.panel.stack",
          html("h2", "Command"),
          this.drawCommand(),
          this.setup.drawWarnings(),
          exits,
        ),
      ),
    );
  }

  /** The buttons that every game has. */
  drawExits(sheet) {
    return [
      button("Download the sheet", () => download("sheet.json", JSON.stringify(sheet, null, 2)), { class: "end" }),
      button("New battle", () => this.show(true)),
    ];
  }
}

export const statBlock = (text) => text && fold("Stat block", html("pre", text));

/** How it ended. `side` is that of the person who fought it, if one did. */
export function outcome({ ending, payoffs, rounds, tallies, winner, escaped, text }, scene, side) {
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
    html("h2.outcome", verdict()),
    html("p.request", `${text} Ending: ${inWords(ending).toLowerCase()}, in round ${rounds}.`),
    html(
      "table.tallies",
      html("tr", html("td"), scene.cards.map(heading)),
      row(
        "Payoff",
        payoffs.map((each) => signed(each, 2)),
      ),
      Object.keys(tallies[0]).map((name) =>
        row(
          inWords(name),
          tallies.map((each) => each[name]),
        ),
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
