// Chooses a battle: the rules, a scenario or a file, and each ship. The server's view of it is shown as it is typed.
// Nothing typed is lost: a changed scenario stays as a draft, and a ship that makes way for another goes on the shelf.

import { ask, catalogOf } from "./api.js";
import { chart } from "./chart.js";
import { button, field, fold, html, select } from "./dom.js";
import { Encounters } from "./encounters.js";
import { opener, textOf } from "./files.js";
import { form } from "./form.js";
import { imported } from "./importing.js";
import { placed, reveal } from "./mistakes.js";
import { withoutMoment } from "./moments.js";
import { isSame, progressKeys, shipSchema, withKey, without } from "./schema.js";
import { SEAT, designOf } from "./shelf.js";
import { FILES, named, options, shipForm, wholeOf } from "./ship-form.js";
import { sideOf } from "./words.js";

const TYPING_PAUSE = 250; // milliseconds
const FROM_A_FILE = "/"; // before a file's name, in place of a scenario's
const FOR_TRAINERS = /not zero-sum/; // a warning that is nothing to a game master

const isFile = (scenario) => scenario === "" || scenario.startsWith(FROM_A_FILE); // a stored one may have no name
const isEdited = ({ sheet, opened }) => !isSame(sheet, opened);
const warningsOf = async (sheet) => (await ask("check", { text: JSON.stringify(sheet) })).warnings;

export class Setup {
  /**
   * The `ruleset`, `scenario` and `sheet`; the sheet as it was `opened`, unless it is stock; any `moment` that came with
   * it; the names `typed` in each seat; `drafts`, each with those six; and whatever a view adds with `set`.
   */
  state;
  catalog;
  #rulesets;
  #preview = { lines: [] }; // the sheet's `scene`, and the server's `lines` about it, which are errors if it `isBad`
  #imports = []; // by ship, for those that were just imported
  #shelved = []; // the labels of the ships that were last moved to the shelf
  #encounters;
  #timer;
  #app;
  #save;

  constructor(app, save) {
    [this.#app, this.#save] = [app, save];
    this.#encounters = new Encounters(app.redraw);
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
    const names = this.#spelledOut.ships.map((ship, at) => ship.name ?? `Ship ${at}`);
    return [0, 1].map((side) => names.filter((_, at) => sideOf(at) === side).join(" and "));
  }

  /** If not, the first mistake is shown. */
  async isSound() {
    await this.#look();
    this.#app.redraw();
    if (this.#preview.isBad) reveal(this.#notes[0].path);
    return !this.#preview.isBad;
  }

  get #spelledOut() {
    const { sheet } = this.state;
    return { ...sheet, ships: sheet.ships.map((ship) => wholeOf(this.catalog, ship)) };
  }

  get #stock() {
    return named(this.catalog.scenarios, this.state.scenario)?.sheet;
  }

  get #opened() {
    return this.#stock ?? this.state.opened;
  }

  get #isChanged() {
    return !isSame(this.state.sheet, this.#opened);
  }

  #draft(ruleset, scenario) {
    const fits = (each) => each.ruleset === ruleset && (scenario ?? each.scenario) === each.scenario;
    return this.state?.drafts?.findLast(fits);
  }

  async #chooseScenario(ruleset, chosen) {
    const { scenarios } = await catalogOf(ruleset);
    const scenario = chosen ?? named(this.#rulesets, ruleset).default_scenario;
    const draft = this.#draft(ruleset, chosen);
    if (draft) return this.#open(draft);
    const { sheet } = named(scenarios, scenario);
    if (sheet) return this.#open({ ruleset, scenario, sheet });
    const made = await ask("play", { sheet: scenario, rolls: [] }); // a generator has no sheet until it is run
    return this.#open({ ruleset, scenario, sheet: made.sheet, opened: made.sheet });
  }

  /** Puts another battle in the place of this one. */
  async #open({ ruleset, scenario, sheet, opened, moment, typed }) {
    const catalog = await catalogOf(ruleset);
    let drafts = this.state?.drafts ?? [];
    if (this.state) {
      const left = this.state;
      this.#shelve([...left.sheet.ships.keys()]);
      if (this.#isChanged || isFile(left.scenario))
        drafts = [
          ...drafts,
          {
            ruleset: left.ruleset,
            scenario: left.scenario,
            sheet: left.sheet,
            opened: left.opened,
            moment: left.moment,
            typed: left.typed,
          },
        ];
    }
    const isSpent = (each) => isFile(scenario) && isFile(each.scenario) && !isEdited(each); // its file still has it
    drafts = drafts.filter((each) => each.ruleset !== ruleset || !(each.scenario === scenario || isSpent(each)));
    [this.catalog, this.#imports] = [catalog, []];
    this.state = { ...this.state, ruleset, scenario, sheet, opened, moment, drafts, typed };
    await this.#look();
  }

  /**
   * Keeps those of these ships that have figures of their own, or a typed name that the ships `replacing` them lack. If it
   * cannot, it throws, and they stay where they are.
   */
  #shelve(seats, replacing = this.state.sheet.ships) {
    const { ruleset, sheet, typed } = this.state;
    const figures = (ship = {}) => without(designOf(ship), ["name", "base"]);
    const isOwn = (at) =>
      ![{}, figures(this.#opened?.ships[at])].some((each) => isSame(each, figures(sheet.ships[at])));
    const losesName = (at) =>
      typed?.[at] && typed[at] === sheet.ships[at].name && !replacing.some(({ name }) => name === typed[at]);
    const fresh = seats.filter((at) => (isOwn(at) || losesName(at)) && !this.#app.shelf.find(ruleset, sheet.ships[at]));
    this.#shelved = fresh.map((at) => this.#keep(at));
  }

  /** A base of the server's own is spelled out, since another day's server may lack it. */
  #keep(at) {
    const ship = this.state.sheet.ships[at];
    const isStock = !named(this.catalog.ships, ship.base)?.own;
    return this.#app.shelf.keep(this.state.ruleset, isStock ? ship : withKey(wholeOf(this.catalog, ship), "base"));
  }

  async #load(at, files) {
    const { ruleset, sheet } = this.state;
    const converted = await imported(files, ruleset, without(sheet.ships[at ?? 0], SEAT));
    const read = converted ? { ruleset, spelled_out: converted.ship } : await this.#read(files[0], at !== null);
    if (read.kind === "sheet") {
      const { sheet, moment } = withoutMoment(read.spelled_out);
      await this.#open({ ruleset: read.ruleset, scenario: this.#nameFor(files[0]), sheet, opened: sheet, moment });
      if (moment) this.state = { ...this.state, npc: moment.npc, captain: moment.captain };
    } else if (read.ruleset === ruleset) {
      await this.#replace(at ?? 0, this.#seated(read.spelled_out, at ?? 0));
      this.#imports[at ?? 0] = converted;
    } else {
      throw new Error(`${files[0].name} is a ship for the ${read.ruleset} rules. Choose those first.`);
    }
  }

  /** One that no edited sheet has. */
  #nameFor({ name }) {
    const taken = [this.state, ...(this.state.drafts ?? [])].filter(isEdited).map((each) => each.scenario);
    let scenario = FROM_A_FILE + name;
    for (let copy = 2; taken.includes(scenario); copy++) scenario = `${FROM_A_FILE}${name} (${copy})`;
    return scenario;
  }

  /** A sheet that names no rules is hybrid. A ship that names none is for the rules at hand, as a `base` would be. */
  async #read(file, isShip) {
    const request = { text: await textOf(file), name: file.name.slice(-100) };
    const asShip = isShip && (await ask("check", { ...request, ruleset: this.state.ruleset }).catch((error) => error));
    if (asShip.kind === "ship") return asShip;
    const read = await ask("check", request).catch((error) => Promise.reject(asShip instanceof Error ? asShip : error));
    if (read.kind === "ship" && asShip instanceof Error) throw asShip;
    return read;
  }

  /** A ship takes the place of the one that it replaces, and its objective and temperament unless it has its own. */
  #seated(ship, at) {
    const old = this.#spelledOut.ships[at];
    const usual = shipSchema(this.catalog.schema).properties.objective.default;
    const objective = (ship.objective ?? usual) === usual ? old.objective : ship.objective;
    const seat = { objective, temperament: ship.temperament ?? old.temperament };
    for (const key of SEAT) seat[key] = old[key];
    return Object.entries(seat).reduce((table, [key, value]) => withKey(table, key, value), ship);
  }

  /** Puts these ships, or none, in the place of the one `at` a seat. */
  async #replace(at, ...ships) {
    const { sheet } = this.state;
    this.#shelve([at], ships);
    this.#imports[at] = null;
    if (!ships.length) this.#imports.splice(at, 1);
    this.state = { ...this.state, sheet: { ...sheet, ships: sheet.ships.toSpliced(at, 1, ...ships) } };
    await this.#look();
  }

  /** Of another class, a ship keeps its name, its character, and where the scenario puts it. */
  #rebased(at, base) {
    const [ship, opened] = [this.state.sheet.ships[at], this.#stock?.ships[at] ?? {}];
    const isStat = (key) => key === "condition" || this.catalog.ships.some(({ stats }) => key in stats);
    const stays = (key) =>
      ["name", "objective", "temperament", ...SEAT].includes(key) || (key in opened && !isStat(key));
    return { ...Object.fromEntries(Object.entries(ship).filter(([key]) => stays(key))), base };
  }

  #edit(sheet) {
    this.#shelved = [];
    this.set({ sheet });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#look().then(this.#app.redraw), TYPING_PAUSE);
  }

  /** What a stock scenario was made with is no slip, so only further warnings are shown. */
  async #look() {
    const [{ sheet }, stock, isChanged] = [this.state, this.#stock, this.#isChanged];
    let preview;
    try {
      const { scene } = await ask("play", { sheet, rolls: [] });
      const lines = stock && !isChanged ? [] : await warningsOf(sheet);
      const meant = stock && lines.length ? await warningsOf(stock) : [];
      preview = { scene, lines: lines.filter((line) => !meant.includes(line) && !FOR_TRAINERS.test(line)) };
    } catch (error) {
      preview = { scene: this.#preview.scene, lines: error.message.split("\n"), isBad: true };
    }
    if (sheet === this.state.sheet) this.#preview = preview;
  }

  get #notes() {
    const { lines, isBad } = this.#preview;
    return lines.map((line) => ({ ...placed(line, this.#spelledOut), isBad }));
  }

  #run(task, place = "battle") {
    this.#app.run(async () => {
      await task();
      this.#save();
    }, place);
  }

  /** `captain` is the one who is to command the enemy. */
  draw(captain) {
    const { sheet } = this.state;
    const { schema, ships } = this.catalog;
    const { scene } = this.#preview;
    const context = { ...this.catalog, notes: this.#notes, path: "" };
    const addShip = () => this.#edit({ ...sheet, ships: [...sheet.ships, { base: ships[0].name }] });
    return [
      this.#drawBattle(context),
      scene && chart(scene, "h2"),
      html(
        "div.cards",
        sheet.ships.map((_, at) => shipForm(context, this.#seat(at))),
      ),
      sheet.ships.length < schema.properties.ships.maxItems &&
        html("div.bar", { key: "add" }, button("Add a ship to the second side", addShip)),
      this.#drawEncounters(captain),
    ];
  }

  #drawBattle(context) {
    const { ruleset, scenario, sheet, moment } = this.state;
    const { scenarios, schema } = this.catalog;
    const files = [...(this.state.drafts ?? []), this.state].filter(
      (each) => each.ruleset === ruleset && isFile(each.scenario),
    );
    const listed = [
      ...options(scenarios).map(([name, label]) => [name, label + (this.#draft(ruleset, name) ? " (changed)" : "")]),
      ...files.map((each) => [each.scenario, each.scenario.slice(1) || "From a file"]),
    ];
    const reset = () => this.#run(() => this.#open({ ...this.state, sheet: this.#opened }));
    const change = (key, value) => this.#edit(withKey(sheet, key, value));
    const shelved = this.#shelved.length > 0 && `Kept among your ships, under Class: ${this.#shelved.join(", ")}.`;
    return html(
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
          opener("Load a sheet…", FILES, (file) => this.#run(() => this.#load(null, [file]))),
        ),
      ),
      this.#app.noticeAt("battle"),
      html(
        "div.bar",
        html("p.hint", named(scenarios, scenario)?.description ?? sheet.description),
        moment && html("p.hint", "At the table, this goes on from the moment at which it was downloaded."),
        this.#opened && this.#isChanged && button("Reset the scenario", reset, { class: ["quiet", "end"] }),
      ),
      html("p.shelved", { role: "status" }, shelved),
      fold("Range and optional rules", form(context, schema, sheet, change, progressKeys(schema))),
      this.#app.shelf.draw(ruleset),
    );
  }

  #drawEncounters(captain) {
    const { ruleset, sheet } = this.state;
    const served = this.catalog.ships.filter((each) => each.own).map(({ name }) => ({ base: name }));
    const own = [...this.#app.shelf.of(ruleset).map(({ label, ship }) => ({ ...ship, name: label })), ...served];
    const party = this.#spelledOut;
    const use = async (built) => {
      const [{ sheet }, enemies] = [this.state, built.ships.slice(1)];
      const unsuited = Object.keys(sheet).filter((key) => !(key in built) && key !== "description");
      this.#shelve([...sheet.ships.keys()].slice(1), enemies);
      this.#imports.length = 1;
      this.state = {
        ...this.state,
        sheet: { ...without(sheet, unsuited), ships: [sheet.ships[0], ...enemies] },
        moment: undefined,
        npc: 1,
        side: 0,
      };
      await this.#look();
    };
    const inUse = (built) => isSame(built.ships.slice(1), sheet.ships.slice(1));
    return this.#encounters.draw({ party, own, captain, inUse, use: (built) => this.#run(() => use(built)) });
  }

  drawWarnings() {
    const item = ({ path, whole }) => html("li", path ? button(whole, () => reveal(path), { class: "quiet" }) : whole);
    return html("ul.warnings", { "aria-live": "polite", class: this.#preview.isBad && "bad" }, this.#notes.map(item));
  }

  #seat(at) {
    const { ruleset, sheet } = this.state;
    const [ship, { shelf }] = [sheet.ships[at], this.#app];
    const run = (task) => this.#run(task, `ship ${at}`);
    const edit = (other) => {
      if (other.name !== ship.name) this.state = { ...this.state, typed: { ...this.state.typed, [at]: other.name } };
      this.#edit({ ...sheet, ships: sheet.ships.with(at, other) });
    };
    const spelledOut = withKey(wholeOf(this.catalog, ship), "base");
    return {
      ship,
      at,
      edit,
      imported: this.#imports[at],
      shelf: shelf.of(ruleset),
      kept: shelf.find(ruleset, named(this.catalog.ships, ship.base)?.own ? spelledOut : ship),
      notice: this.#app.noticeAt(`ship ${at}`),
      rebase: (base) => (base ? run(() => this.#replace(at, this.#rebased(at, base))) : edit(spelledOut)),
      take: (other) => run(() => this.#replace(at, this.#seated(other, at))),
      keep: () => run(() => this.#keep(at)),
      load: (...files) => run(() => this.#load(at, files)),
      remove: at >= this.catalog.schema.properties.ships.minItems && (() => run(() => this.#replace(at))),
    };
  }
}
