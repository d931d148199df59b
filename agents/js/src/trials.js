// The twin of `Trier` in naval_env/captains/trials.py, which uses NumPy.

import * as engine from "../generated/engine.js";
import { at, range, sum } from "./python.js";
import { newContext } from "./stand-ins.js";
import { repeating } from "./webassembly.js";

const NOBODY = -1;
const DECISIONS = "NavalDecisions-v0";

export function Trier(rules, state) {
  const { Asked, Found, FINDINGS, MOST_WATCHED } = engine;
  const [context, decisions, maskWidth] = [newContext(), at(engine.VIEWS, DECISIONS), rules.mask_width];

  /** `read` is shown each trial's findings, and with a `view` its observation and mask, until the next one. */
  function tryOut(move, seeds, view, isToTheEnd, read) {
    const [asked, fields] = [new BigInt64Array(Asked.MOVE + move.length + 1), view?.fields.length ?? 0];
    asked.set([...move, NOBODY].map(BigInt), Number(Asked.MOVE));
    asked[Number(Asked.ENEMY)] = BigInt(context.rollout_script);
    asked[Number(Asked.TO_THE_END)] = BigInt(isToTheEnd);
    context.by_round = Boolean(view?.by_round);
    const given = [state, asked, context, new Float32Array(fields + FINDINGS), new Int8Array(maskWidth)];
    repeating("try_out", given, (call, request, row, mask) => {
      const [found, observation] = [row.subarray(fields), row.subarray(0, fields)];
      for (const seed of seeds) {
        request[Number(Asked.SEED)] = BigInt(seed);
        call();
        read(found, observation, mask);
      }
    });
  }

  function play_out(moves, seeds, watched = []) {
    const columns = watched.map((field) => decisions.fields.indexOf(field));
    const [before, cut] = watched.length ? [decisions.observe(state, state.to_move), MOST_WATCHED] : [null, 0];
    return moves.map((move) => {
      const [findings, changes] = [range(FINDINGS).map(() => []), columns.map(() => [])];
      const note = (found) => findings.forEach((list, entry) => list.push(found[entry]));
      tryOut(move, seeds.slice(0, cut), decisions, true, (found, after) => {
        const change = (column) => Math.round((after[column] - before[column]) * decisions.units[column]);
        changes.forEach((list, sign) => list.push(change(columns[sign])));
        note(found);
      });
      tryOut(move, seeds.slice(cut), null, true, note);
      return engine.playouts_of(findings, changes);
    });
  }

  /** The network is asked about each distinct position once. */
  async function valued(network, moves, seeds) {
    const [view, places, observations, masks] = [network._view, new Map(), [], []];
    const payoff = Found.PAYOFF + Math.min(state.to_move, 1);
    const weights = view.fields.map((_, field) => Math.sin(field + 1)); // no sum of them is another's
    function worthOf(found, observation, mask) {
      if (!found[Number(Found.GOES_ON)]) return { paid: found[payoff] };
      let digest = 0;
      for (let field = 0; field < weights.length; field++) digest += observation[field] * weights[field];
      if (!places.has(digest)) {
        places.set(digest, observations.push(observation.slice()) - 1);
        masks.push(view.fromDriverMask(mask));
      }
      return { place: places.get(digest) };
    }
    const worths = moves.map(() => []);
    moves.forEach((move, row) => tryOut(move, seeds, view, false, (...trial) => worths[row].push(worthOf(...trial))));
    const values = masks.length ? await network.valuesOf(endToEnd(observations), endToEnd(masks)) : [];
    return worths.map((ofMove) => ofMove.map(({ paid, place }) => paid ?? values[place]));
  }

  const values = (network, moves, seeds) =>
    network.answerTo(JSON.stringify([moves, seeds[0]]), () => valued(network, moves, seeds));
  return { play_out, values };
}

function endToEnd(rows) {
  const numbers = new Float32Array(sum(rows.map((row) => row.length)));
  rows.forEach((row, index) => numbers.set(row, index * row.length));
  return numbers;
}
