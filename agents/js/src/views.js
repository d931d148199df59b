// A view is one layout of a network's inputs and outputs. A choice is a number for each of its heads.

import { RULESET } from "../generated/engine.js";
import { LAYOUT } from "../generated/tables.js";
import { plain } from "./python.js";
import { shortsOf } from "./webassembly.js";

const FIELDS = Object.entries(LAYOUT.units).map(([name, unit]) => ({ name, unit }));
const plans = plain(RULESET.plan_heads);
const [HELMS, ORDERS] = [plans.helm.length, plans.orders.length];

function legalPlans(state) {
  const mask = new Int8Array(Object.values(plans).flat().length);
  RULESET.legal_plans(state, state.to_move, mask);
  return [...mask];
}

const byRound = { byRound: true, fields: FIELDS.slice(0, LAYOUT.plan_fields) };

export const VIEWS = {
  "NavalDecisions-v0": {
    byRound: false,
    fields: FIELDS,
    heads: { action: RULESET.actions },
    legal: (state) => RULESET.mask(state),
    follow: (state, [action]) => action,
  },
  "NavalCombat-v0": {
    ...byRound,
    heads: plans,
    legal: legalPlans,
    follow: (state, plan) => RULESET.follow_plan(state, ...plan),
  },
  "NavalCombatFlat-v0": {
    ...byRound,
    heads: { action: plans.helm.flatMap((helm) => plans.orders.map((orders) => `${helm}/${orders}`)) },
    legal(state) {
      const mask = legalPlans(state);
      return mask.slice(0, HELMS).flatMap((helm) => mask.slice(HELMS, HELMS + ORDERS).map((orders) => helm & orders));
    },
    follow: (state, [pair]) => RULESET.follow_plan(state, Math.floor(pair / ORDERS), pair % ORDERS, 0),
  },
};

/** What the network is given for the ship to move, rounded as Python's float32 is. */
export function inputsOf(view, state) {
  const seen = RULESET.observation();
  RULESET.observe(state, state.to_move, seen, view.byRound);
  const numbers = shortsOf(seen);
  const observation = Float32Array.from(view.fields, ({ unit }, at) =>
    Math.max(-LAYOUT.limit, Math.min(numbers[at] * Math.fround(1 / unit), LAYOUT.limit)),
  );
  return { observation, mask: Float32Array.from(view.legal(state)) };
}
