// A game master's own ships, kept in the browser for both views. None is ever overwritten.

import { button, fold, forgetting, html } from "./dom.js";
import { download } from "./files.js";
import { isSame, withKey, without } from "./schema.js";
import { Store } from "./store.js";
import { inWords } from "./words.js";

/** The keys that say where a scenario puts a ship. */
export const SEAT = ["range", "contact", "hex", "facing", "heading"];

/** What tells one design from another. */
export const designOf = (ship) => without(ship, [...SEAT, "objective", "temperament"]);

export class Shelf {
  #kept; // each as its `ruleset`, its `label` and the `ship`
  #store = new Store("ships");
  #app;

  constructor(app) {
    this.#app = app;
    this.#store.watch(() => app.run(async () => this.open()));
  }

  open() {
    this.#kept = []; // as it stays if they cannot be read
    this.#kept = this.#store.load()?.ships ?? [];
  }

  of(ruleset) {
    return this.#kept.filter((each) => each.ruleset === ruleset);
  }

  find(ruleset, ship) {
    return this.of(ruleset).find((each) => isSame(designOf(each.ship), designOf(ship)));
  }

  /** Gives its label, or throws if there is no room. A named objective belongs to the scenario, and is left there. */
  keep(ruleset, ship) {
    if (!this.find(ruleset, ship)) {
      const name = ship.name ?? inWords(ship.base ?? "your ship");
      let label = name;
      for (let copy = 2; this.of(ruleset).some((each) => each.label === label); copy++) label = `${name} (${copy})`;
      const own = without(ship, [...SEAT, typeof ship.objective === "string" && "objective"]);
      this.#save([...this.#kept, { ruleset, label, ship: own }]);
    }
    return this.find(ruleset, ship).label;
  }

  #save(ships) {
    this.#store.save({ ships });
    this.#kept = ships;
  }

  draw(ruleset) {
    const row = (kept) => {
      const { label, ship } = kept;
      const file = () => download(`${label}.json`, JSON.stringify(withKey(ship, "ruleset", ruleset), null, 2));
      const forget = () => this.#app.run(async () => this.#save(this.#kept.filter((each) => each !== kept)));
      const save = button("Download", file, { "aria-label": `Download ${label}` });
      return html("li", { key: label }, html("bdi", label), save, forgetting(label, forget));
    };
    const hint = html("p.hint", "Each is offered under Class. They are kept in this browser alone.");
    return this.of(ruleset).length > 0 && fold("Your ships", hint, html("ul.kept", this.of(ruleset).map(row)));
  }
}
