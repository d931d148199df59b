// Fights built to order for the first ship. They are sought in the background, since that takes some seconds.

import { ask } from "./api.js";
import { quick } from "./captains.js";
import { button, field, fold, html, select } from "./dom.js";
import { number } from "./form.js";
import { plainly } from "./mistakes.js";
import { isSame } from "./schema.js";
import { figure, inWords } from "./words.js";

const USUAL_WIN = 70;
const SOURCES = [
  ["stock", "Stock ships"],
  ["own", "Your ships"],
];

const alone = (sheet) => sheet && { ...sheet, ships: sheet.ships[0] };

export class Encounters {
  #win;
  #source = "stock";
  #seed = 0;
  #latest = null; // the `request`, and once it is answered, what was `found` or the `error`
  #redraw;

  constructor(redraw) {
    this.#redraw = redraw;
  }

  async #seek(request) {
    this.#seed = isSame(request, this.#latest?.request) ? this.#seed + 1 : 0;
    const latest = (this.#latest = { request });
    this.#redraw();
    await ask("encounter", { ...request, seed: this.#seed }).then(
      (found) => (latest.found = found),
      (error) => (latest.error = error),
    );
    this.#redraw();
  }

  /** `party` is a sheet, and `own` the game master's ships. `use` and `inUse` are given a fight's sheet. */
  draw({ party, own, captain, use, inUse }) {
    const ships = this.#source === "own" && own.length ? own : undefined;
    const request = () => ({ party, win: this.#win ?? USUAL_WIN, ships, enemy_captain: quick(captain) });
    const latest = isSame(alone(party), alone(this.#latest?.request.party)) ? this.#latest : null; // or else it was for another ship
    const isSeeking = Boolean(latest && !latest.found && !latest.error);
    const onsubmit = (event) => {
      event.preventDefault();
      if (!isSeeking) this.#seek(request());
    };
    const win = number({ minimum: 1, maximum: 99, default: USUAL_WIN }, this.#win, (typed) => (this.#win = typed));
    const chooseSource = (source) => {
      this.#source = source;
      this.#redraw();
    };
    return html(
      "section.encounters.panel.stack",
      { "aria-label": "Build a fight", "aria-busy": isSeeking },
      html("h2", "Build a fight for ", html("bdi", party.ships[0].name ?? "the first ship")),
      html(
        "form.bar",
        { onsubmit },
        field("Its chance to win, in %", win),
        own.length > 0 && field("Enemies", select(SOURCES, this.#source, chooseSource)),
        html("button", { "aria-disabled": isSeeking }, "Find three fights"),
      ),
      html("p.hint", { role: "status" }, latest && status(latest)),
      html(
        "ul.fights",
        latest?.found?.fights.map((each) => fight(each, use, inUse)),
      ),
    );
  }
}

function status({ request, found, error }) {
  const told = (line) => plainly(line.replace(/^party: /, ""), request.party);
  if (error) return error.message.split("\n").map(told).join(" ");
  if (!found) return "Trying out enemies…";
  const [first] = found.fights;
  const captains = found.captains.map(inWords).join(" against ");
  const checked = first && `Each was checked on ${figure(first.battles)} battles, ${captains}.`;
  const causes = found.warnings.filter((each) => found.shortfall || !each.startsWith("ships[0]")).map(told);
  return [checked, found.shortfall, ...causes].filter(Boolean).join(" ");
}

function fight({ title, notes, warnings, sheet }, use, inUse) {
  return html(
    "li",
    html("h3", title),
    notes.map((note) => html("p", note)),
    warnings.length > 0 &&
      fold(
        "The captain is new to such ships",
        warnings.map((each) => html("p.hint", plainly(each, sheet))),
      ),
    button(inUse(sheet) ? "In use" : "Use this fight", () => use(sheet), { "aria-pressed": inUse(sheet) }),
  );
}
