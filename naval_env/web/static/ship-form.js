// One ship of a battle that is being set up: its name, class and character, and every figure of its stat block.

import { button, field, fold, html, select } from "./dom.js";
import { opener } from "./files.js";
import { form, noted, oneOf, text } from "./form.js";
import { account } from "./importing.js";
import { edited, resolved, shipSchema, withKey } from "./schema.js";
import { inWords } from "./words.js";

export const FILES = ".toml,.json";
const KEPT = "kept:"; // before the label of a ship on the shelf, in the list of classes
const AIMS = {
  hunt: "Hunt: it must not let the enemy get away.",
  run: "Run: getting away is as good as winning.",
  plunder: "Plunder: it wants the enemy taken whole.",
};

export const named = (list, name) => list.find((each) => each.name === name);
export const options = (list) => list.map((each) => [each.name, inWords(each.name) + (each.own ? " (yours)" : "")]);

/** A ship with what it takes from its base. */
export const wholeOf = (catalog, ship) => ({ ...named(catalog.ships, ship.base)?.stats, ...ship });

/**
 * `context` is a form's. `seat` has the `ship`, its place `at`, its `imported` account, the `shelf` of kept ships, the one
 * that it is `kept` as, its `notice`, and what can be done: `edit`, `rebase`, `take`, `keep`, `load` and `remove`.
 */
export function shipForm(context, seat) {
  const { ships, schema, temperaments } = context;
  const { ship, at, shelf, kept } = seat;
  const [node, whole, path] = [shipSchema(schema), wholeOf(context, ship), `ships[${at}]`];
  const usual = named(ships, ship.base)?.stats;
  const change = (key, value) => seat.edit(edited(ship, key, value));
  const changeStat = (key, value) => change(key, value === usual?.[key] ? undefined : value);
  const damage = (key, value) => change("condition", withKey(ship.condition, key, value));
  const objectives = resolved(schema, node.properties.objective);
  const temperament = whole.temperament ?? "none";
  const classes = [
    ...shelf.map(({ label }) => [KEPT + label, `${label} (yours)`]),
    ...options(ships),
    ["", "Your own design"],
  ];
  const chooseClass = (name) => {
    const chosen = shelf.find(({ label }) => KEPT + label === name);
    return chosen ? seat.take(chosen.ship) : seat.rebase(name);
  };
  const nameBox = text({ ...resolved(schema, node.properties.name), default: usual?.name }, ship.name, (name) =>
    change("name", name),
  );
  const character = [AIMS[whole.objective], named(temperaments, temperament)?.description].filter(Boolean);
  const shown = ["name", "objective", "temperament", at === 0 && "range"];
  const condition = { ...context, path: `${path}.condition`, usual: usual?.condition };
  return html(
    "section.card.panel",
    { class: `flag-${at}`, "aria-label": ["First ship", "Second ship", "Third ship"][at], "data-path": path },
    noted({ ...context, path: `${path}.name` }, field("Name", nameBox)),
    field("Class", select(classes, kept ? KEPT + kept.label : (ship.base ?? ""), chooseClass)),
    html("p.hint", whole.description),
    html(
      "div.pair.close",
      field(
        "Objective",
        oneOf(objectives.enum, objectives, whole.objective, (name) => change("objective", name)),
      ),
      field(
        "Temperament",
        select([["none", "None"], ...options(temperaments)], temperament, (name) => change("temperament", name)),
      ),
    ),
    character.length > 0 && html("p.hint", character.join(" ")),
    seat.imported && account(seat.imported),
    fold("Stats", form({ ...context, path, usual }, node, whole, changeStat, shown)),
    node.properties.condition &&
      fold("Damage at the start", form(condition, node.properties.condition, ship.condition ?? {}, damage)),
    html(
      "div.bar",
      opener("Load a ship…", FILES, seat.load, true),
      button(kept ? "Kept" : "Keep this ship", seat.keep, { key: "keep", "aria-disabled": Boolean(kept) }),
      seat.remove && button("Remove", seat.remove, { class: "quiet" }),
    ),
    seat.notice,
  );
}
