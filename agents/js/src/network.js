// A trained captain is Python's. Here are the methods in which that one uses NumPy or onnxruntime.

import { ExportedCaptain, OBSERVATION_LIMIT, View, warnings } from "../generated/engine.js";
import { sample } from "./luck.js";
import * as py from "./python.js";
import { shortsOf } from "./webassembly.js";

/** Rounded as float32 is. */
View.prototype.observe = function (state, ship) {
  const seen = this.ruleset.observation();
  this.ruleset.observe(state, ship, seen, this.by_round);
  const numbers = shortsOf(seen);
  const clipped = (number) => Math.max(-OBSERVATION_LIMIT, Math.min(number, OBSERVATION_LIMIT));
  return Float32Array.from(this.units, (unit, at) => clipped(numbers[at] * Math.fround(1 / unit)));
};

View.prototype.mask = function (state) {
  return this.fromDriverMask(this._driver_mask(state));
};

View.prototype.fromDriverMask = function (given) {
  const [firsts, seconds] = this.driver_sizes;
  if (!this.is_flat) return new Float32Array(given.subarray(0, py.sum(this.driver_sizes)));
  const mask = [...given];
  const paired = (first) => mask.slice(firsts, firsts + seconds).map((second) => first & second);
  return Float32Array.from(mask.slice(0, firsts).flatMap(paired));
};

export class Network extends ExportedCaptain {
  is_greedy = false;

  /** `answerTo` takes a question's key and a function that asks it, and gives the answer at once. */
  constructor(manifest, { view, hasValue, run, values }, answerTo) {
    super();
    const answer = (observation, mask) => answerTo(`${observation} ${mask}`, () => run(observation, mask));
    const known = py.dict(Object.entries(manifest.known ?? {}));
    const training = py.dict(Object.entries(manifest.training ?? {}));
    this.manifest = { name: manifest.name, training, warnings: (seen) => warnings({ ...manifest, known }, seen) };
    this._gives_value = hasValue;
    this.has_value = hasValue && !Object.keys(manifest.training?.reward ?? {}).length; // prices are no payoff
    this._view = view;
    this._run = (output, observation, mask) => answer(observation, mask)[output];
    this.name = manifest.name;
    this.valuesOf = values;
    this.answerTo = answerTo;
    this.evaluate = (state) => answer(view.observe(state, state.to_move), view.mask(state));
  }

  _ask(view, state, rng) {
    const { probabilities, mask } = this.evaluate(state);
    return this._choose(probabilities, mask, state, rng);
  }

  _choose(probabilities, mask, state, rng) {
    const [word, { sizes, driver_sizes, is_flat }] = [rng.word(), this._view];
    let end = 0;
    const choice = sizes.map((size, head) => {
      const shares = probabilities.subarray(end, (end += size));
      return this.is_greedy ? shares.indexOf(Math.max(...shares)) : sample(shares, word, head);
    });
    return is_flat ? [...py.divmod(choice[0], driver_sizes[1]), 0] : choice;
  }
}
