// Chooses a battle: the rules, a scenario or a file, and each ship. The server's view of it is shown as it is typed.

import { ask, catalogOf } from "./api.js";
import { chart } from "./chart.js";
import { button, field, fold, html, select } from "./dom.js";
import { opener, textOf } from "./files.js";
import { form, oneOf, text } from "./form.js";
import { account, imported } from "./importing.js";
import { edited, progressKeys, resolved, shipSchema, withKey } from "./schema.js";
import { inWords, sideOf } from "./words.js";

const FILES = ".toml,.json";
const TYPING_PAUSE = 250; // milliseconds

const named = (list, name) => list.find((each) => each.name === name);
const options = (list) => list.map((each) => [each.name, inWords(each.name) + (each.own ? " (yours)" : "")]);

export class Setup {
  /** `{ruleset, scenario, sheet}`, and whatever a view adds with `set`. */
  state;
  catalog;
  #rulesets;
  #preview = {}; // the `scene` and `warnings` of the sheet, or its `problem`
  #imports = []; // by ship, for those that were just imported
  #timer;
  #app;
  #save;

  constructor(app, save) {
    [this.#app, this.#save] = [app, save];
  }

  async restore(state) {
    this.#rulesets = await ask("rulesets");
    if (!named(this.#rulesets, state?.ruleset)) return this.#chooseScenario(this.#rulesets[0].name);
    this.catalog = await catalogOf(state.ruleset);
    this.state = state;
    await this.#look();
  }

  set(changes) {
    this.state = { ...this.state, ...changes };
    this.#save();
    this.#app.redraw();
  }

  /** Each side's name. */
  get sides() {
    const names = this.state.sheet.ships.map((ship, at) => this.#whole(ship).name ?? `Ship ${at}`);
    return [0, 1].map((side) => names.filter((_, at) => sideOf(at) === side).join(" and "));
  }

  async #chooseScenario(ruleset, scenario = named(this.#rulesets, ruleset).default_scenario) {
    const catalog = await catalogOf(ruleset);
    // A generator has no sheet until it is run.
    const sheet = named(catalog.scenarios, scenario).sheet ?? (await ask("play", { sheet: scenario, rolls: [] })).sheet;
    [this.catalog, this.state] = [catalog, { ...this.state, ruleset, scenario, sheet }];
    this.#imports = [];
    await this.#look();
  }

  async #load(at, ...files) {
    const [file, { ruleset, sheet }] = [files[0], this.state];
    const converted = await imported(files, ruleset, withKey(withKey(sheet.ships[at], "range"), "contact"));
    const read = converted
      ? { ruleset, spelled_out: converted.ship }
      : await ask("check", { text: await textOf(file), name: file.name, ruleset });
    if (read.kind === "sheet") {
      this.catalog = await catalogOf(read.ruleset);
      this.state = { ...this.state, ruleset: read.ruleset, scenario: "", sheet: read.spelled_out };
      this.#imports = [];
    } else if (read.ruleset === ruleset) {
      this.state.sheet = { ...sheet, ships: sheet.ships.with(at, this.#seated(read.spelled_out, sheet.ships[at])) };
      this.#imports[at] = converted;
    } else {
      throw new Error(`${file.name} is a ship for the ${read.ruleset} rules. Choose those first.`);
    }
    await this.#look();
  }

  /** A loaded ship takes the range of the one that it replaces, and its objective unless it has one of its own. */
  #seated(ship, old) {
    const usual = shipSchema(this.catalog.schema).properties.objective.default;
    const objective = (ship.objective ?? usual) === usual ? this.#whole(old).objective : ship.objective;
    return withKey(withKey(ship, "objective", objective), "range", old.range);
  }

  #edit(sheet) {
    this.set({ sheet });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look().then(this.#app.redraw), TYPING_PAUSE);
  }

  async #look() {
    const { sheet } = this.state;
    let preview;
    try {
      const { scene } = await ask("play", { sheet, rolls: [] });
      preview = { scene, warnings: (await ask("check", { text: JSON.stringify(sheet) })).warnings };
    } catch (error) {
      preview = { scene: this.#preview.scene, problem: error.message };
    }
    if (sheet === this.state.sheet) this.#preview = preview;
  }

  /** A ship with what it takes from its base. */
  #whole(ship) {
    return { ...named(this.catalog.ships, ship.base)?.stats, ...ship };
  }

  /** What a ship keeps when its class is changed: its name, its objective, and where the scenario puts it. */
  #part(ship) {
    const isStat = (key) => !ship.base || key === "condition" || this.catalog.ships.some(({ stats }) => key in stats);
    return Object.fromEntries(
      Object.entries(ship).filter(([key]) => ["name", "objective", "temperament"].includes(key) || !isStat(key)),
    );
  }

  #run(task) {
    this.#app.run(() => task().then(this.#save));
  }

  draw() {
    const { ruleset, scenario, sheet } = this.state;
    const { scenarios, schema } = this.catalog;
    const { scene } = this.#preview;
    const listed = [...options(scenarios), ...(scenario ? [] : [["", "From a file"]])];
    const addShip = () => this.#edit({ ...sheet, ships: [...sheet.ships, { base: this.catalog.ships[0].name }] });
    return [
      html(
        "section.panel.stack",
        { key: "battle" },
        html(
          "div.pair",
          field(
            "Rules",
            select(options(this.#rulesets), ruleset, (name) => this.#run(() => this.#chooseScenario(name))),
          ),
          field(
            "Scenario",
            select(listed, scenario, (name) => this.#run(() => this.#chooseScenario(ruleset, name))),
          ),
          html(
            "div.field",
            opener("Load a sheet…", FILES, (file) => this.#run(() => this.#load(0, file))),
          ),
        ),
        html("p.hint", named(scenarios, scenario)?.description ?? sheet.description),
        fold(
          "Range and optional rules",
          form(
            this.catalog,
            schema,
            sheet,
            (key, value) => this.#edit(withKey(sheet, key, value)),
            progressKeys(schema),
          ),
        ),
      ),
      scene && chart(scene, "h2"),
      html(
        "div.cards",
        sheet.ships.map((_, at) => this.#drawShip(at)),
      ),
      sheet.ships.length < schema.properties.ships.maxItems &&
        html("div.bar", { key: "add" }, button("Add a ship to the second side", addShip)),
    ];
  }

  drawWarnings() {
    const { problem, warnings = [problem] } = this.#preview;
    return html(
      "ul.warnings",
      { "aria-live": "polite", class: problem && "bad" },
      warnings.map((each) => each && html("li", each)),
    );
  }

  #drawShip(at) {
    const { sheet } = this.state;
    const { ships, schema, temperaments } = this.catalog;
    const [ship, node] = [sheet.ships[at], shipSchema(schema)];
    const whole = this.#whole(ship);
    const replace = (other) => this.#edit({ ...sheet, ships: sheet.ships.with(at, other) });
    const change = (key, value) => replace(edited(ship, key, value));
    const rebase = (base) => {
      this.#imports[at] = null;
      replace(base ? { ...this.#part(ship), base } : withKey(whole, "base"));
    };
    const damage = (key, value) => change("condition", withKey(ship.condition, key, value));
    const objectives = resolved(schema, node.properties.objective);
    const temperament = whole.temperament ?? "none";
    const temper = (name) => change("temperament", name);
    const remove = () => {
      this.#imports.splice(at, 1);
      this.#edit({ ...sheet, ships: sheet.ships.toSpliced(at, 1) });
    };
    return html(
      "section.card.panel",
      { class: `flag-${at}`, "aria-label": ["First ship", "Second ship", "Third ship"][at] },
      field(
        "Name",
        text({ ...resolved(schema, node.properties.name), default: whole.name }, ship.name, (name) =>
          change("name", name),
        ),
      ),
      html(
        "div.pair.close",
        field("Class", select([...options(ships), ["", "Your own design"]], ship.base ?? "", rebase)),
        field(
          "Objective",
          oneOf(objectives.enum, objectives, whole.objective, (name) => change("objective", name)),
        ),
        field("Temperament", select([["none", "None"], ...options(temperaments)], temperament, temper)),
      ),
      html("p.hint", [whole.description, named(temperaments, temperament)?.description].join(" ")),
      this.#imports[at] && account(this.#imports[at]),
      fold("Stats", form(this.catalog, node, whole, change, ["name", "objective", "temperament", at === 0 && "range"])),
      node.properties.condition &&
        fold("Damage at the start", form(this.catalog, node.properties.condition, ship.condition ?? {}, damage)),
      html(
        "div.bar",
        opener("Load a ship…", FILES, (...files) => this.#run(() => this.#load(at, ...files)), true),
        at >= schema.properties.ships.minItems && button("Remove", remove, { class: "quiet" }),
      ),
    );
  }
}
