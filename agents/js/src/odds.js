// How battles from a position end, between two captains that need no network. They are those of Python's `duel`.

import * as engine from "../generated/engine.js";
import { compiledCaptain } from "./captain.js";
import { NavalError, allowed, brief, checkOptions } from "./errors.js";
import { checkedSeed, firstBattleSeed } from "./luck.js";
import * as py from "./python.js";
import { load_scenario, newContext } from "./stand-ins.js";
import { lending } from "./webassembly.js";

const MAX_BATTLES = 100_000;
const MAX_ROLLOUTS = 1_000_000; // battles times rollouts a decision
const TAIL = 0.025;

/** The lower end of Clopper and Pearson's interval: the chance at which so many hits or more come up in its tail. */
function leastChance(hits, trials) {
  let [low, high] = [0, hits && 1];
  while (high - low > 1e-12) {
    const chance = (low + high) / 2;
    let [logTerm, fewer] = [trials * Math.log1p(-chance), 0];
    for (let count = 0; count < hits; count++) {
      fewer += Math.exp(logTerm);
      logTerm += Math.log((((trials - count) / (count + 1)) * chance) / (1 - chance));
    }
    [low, high] = 1 - fewer < TAIL ? [chance, high] : [low, chance];
  }
  return low;
}

function seated(names) {
  const captains = Array.isArray(names) ? names.map((name) => typeof name === "string" && compiledCaptain(name)) : [];
  if (captains.length === 2 && captains.every(Boolean)) return captains;
  const known = allowed([...engine.RULESET.captains, "random", "navigator"]);
  throw new NavalError(`captains = ${brief(names)}: should be a name for each of the two sides. ${known}`);
}

export function oddsOf(battle, options) {
  checkOptions(options, ["captains", "battles", "seed"]);
  const [captains, seed] = [seated(options.captains ?? ["veteran", "veteran"]), checkedSeed(options.seed ?? 0)];
  const most = Math.min(MAX_BATTLES, Math.ceil(MAX_ROLLOUTS / (captains[0].rollouts + captains[1].rollouts)));
  const battles = options.battles ?? Math.min(1000, most);
  if (!Number.isInteger(battles) || battles < 1 || battles > most) {
    throw new NavalError(
      `battles = ${brief(battles)}: should be a whole number from 1 to ${most} with these captains.`,
    );
  }
  if (battle.result) throw new NavalError("this battle is over, so it has no odds.");

  const { ruleset, state } = load_scenario(py.plain(battle.sheet()));
  const [slot, context, mask] = [engine.Slot(), newContext(), new Int8Array(ruleset.mask_width)];
  context.learner_side = engine.NO_SIDE;
  captains.forEach((captain, side) => {
    Object.assign(context.pools[side].entries[0].captain, { kind: captain.kind(ruleset), rollouts: captain.rollouts });
  });
  const [first, verdict] = [firstBattleSeed(seed), new BigInt64Array(2)];
  const results = lending([slot, context, state], () =>
    py.range(battles).map((number) => {
      slot.next_seed = first + number;
      engine.seed_battle(slot, context);
      engine.begin_from(slot, state, context);
      engine.run(slot, mask, context);
      engine.judge(slot.state, verdict);
      return {
        winner: Number(verdict[0]),
        ending: ruleset.endings[slot.state.ending],
        payoff: ruleset.payoff(slot.state, 0),
      };
    }),
  );

  const [wins, losses] = [0, 1].map((side) => results.filter(({ winner }) => winner === side).length);
  const interval = (hits) => [leastChance(hits, battles), 1 - leastChance(battles - hits, battles)];
  const endings = {};
  for (const { ending } of results) endings[ending] = (endings[ending] ?? 0) + 1;
  const payoff = py.sum(results.map((result) => result.payoff)) / battles;
  const draws = battles - wins - losses;
  return { battles, seed, wins, losses, draws, win_ci: interval(wins), loss_ci: interval(losses), payoff, endings };
}
