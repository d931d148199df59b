// What translated Python calls in place of its own functions that need files, pydantic or NumPy.

import * as engine from "../generated/engine.js";
import { STOCK_SCENARIOS } from "../generated/tables.js";
import { SheetError, allowed, brief } from "./errors.js";
import * as py from "./python.js";
import { DICE, readSheet } from "./sheet.js";

export { brief } from "./errors.js";
export { checkedSeed as checked_seed, generatorFrom as default_rng } from "./luck.js";
export { model } from "./sheet.js";
export { Trier } from "./trials.js";

export const nearest = () => null; // no guess is made at a misspelt name
export const stock_objectives = () => engine.OBJECTIVES;
export const links_of = (model) => py.at(engine.LINKS, model);
export const described_order = (model) => model.order;
export const place_of = (_, path) => ({ steps: path.split("."), kind: py.int });
export const dice_in = (text) => Array.from(text.match(DICE).slice(1), (part) => Number(part ?? 0));

/** From a stock name, "generated" or a sheet. */
export function load_scenario(given) {
  if (given instanceof engine.Scenario) return given;
  if (typeof given !== "string") return engine.scenario_of(engine.RULESET, readSheet(given), "sheet", "sheet");
  const names = [...Object.keys(STOCK_SCENARIOS), "generated"];
  const name = engine.spelled(given, names);
  if (!name) throw new SheetError(`unknown scenario ${brief(given)}. ${allowed(names)} Or give a sheet, as an object.`);
  return name === "generated" ? engine.Scenario(name, engine.RULESET, null) : load_scenario(STOCK_SCENARIOS[name]);
}

export function newContext() {
  const context = engine.ThreadContext();
  context.rollout_script = [...engine.RULESET.captains].indexOf("veteran");
  return context;
}

/** A batch of one battle, for a search. */
export function Batch(rules) {
  const context = newContext();
  let state;
  return {
    place: (_, position) => (state = position),
    decide(kind, rollouts, [seed]) {
      Object.assign(context.consulted, { kind, rollouts });
      engine.seed_stream(context.luck, seed, engine.Use.CAPTAIN);
      return [engine.decide(state, context.consulted, context.luck, new Int8Array(rules.mask_width), context)];
    },
  };
}
