// A trained network as one of translated Python's captains.

import * as engine from "../generated/engine.js";
import { sample } from "./luck.js";
import * as py from "./python.js";
import { inputsOf } from "./views.js";

const MOST_NAMED = 4; // fields, in a warning

export class Network extends engine.Captain {
  /** `answer` takes the network's inputs, and gives its probabilities and its value at once. */
  constructor(manifest, view, answer, isGreedy = false) {
    super();
    this.manifest = manifest;
    this.view = view;
    this.answer = answer;
    this.isGreedy = isGreedy;
  }

  greedy() {
    return new Network(this.manifest, this.view, this.answer, true);
  }

  chooser(battle, rng) {
    return this.consider(battle, rng).choose;
  }

  consider(battle, rng) {
    const first = this.ask(battle.state);
    const choice = this.#choose(first.probabilities, rng);
    let made = 0;
    const next = () =>
      this.view.byRound || !made++ ? choice : this.#choose(this.ask(battle.state).probabilities, rng);
    const chances = this.#weigh(battle.state, first.probabilities, choice);
    const choose = () => this.view.follow(battle.state, next());
    return engine.Opinion(choose, py.dict([...chances]), first.value, this.#warnings(first.observation));
  }

  ask(state) {
    const inputs = inputsOf(this.view, state);
    return { ...inputs, ...this.answer(inputs) };
  }

  #byHead(probabilities) {
    let end = 0;
    return Object.values(this.view.heads).map((names) => probabilities.subarray(end, (end += names.length)));
  }

  #choose(probabilities, rng) {
    const word = rng.word();
    return this.#byHead(probabilities).map((shares, head) =>
      this.isGreedy ? shares.indexOf(Math.max(...shares)) : sample(shares, word, head),
    );
  }

  /** The chance of each first action. Many plans begin alike, and the third head stays as chosen. */
  #weigh(state, probabilities, choice) {
    const [firsts, seconds = [1]] = this.#byHead(probabilities);
    const chances = new Map();
    for (const first of py.flatnonzero(firsts)) {
      for (const second of py.flatnonzero(seconds)) {
        const action = this.view.follow(state, [first, second, choice[2]]);
        chances.set(action, (chances.get(action) ?? 0) + firsts[first] * seconds[second]);
      }
    }
    return chances;
  }

  #warnings(observation) {
    const seen = new Map(
      this.view.fields.map(({ name, unit }, at) => [name, Number((observation[at] * unit).toFixed(3))]),
    );
    const strange = Object.entries(this.manifest.known ?? {})
      .filter(([field, [lowest, highest]]) => seen.get(field) < lowest || seen.get(field) > highest)
      .map(([field, [lowest, highest]]) => `${field} is ${seen.get(field)}, and it knows ${lowest} to ${highest}`);
    if (strange.length === 0) return [];
    if (strange.length > MOST_NAMED) strange.splice(MOST_NAMED, Infinity, `and ${strange.length - MOST_NAMED} more`);
    const { name } = this.manifest;
    return [`The captain ${name} was not trained on such ships, and may play them badly: ${strange.join("; ")}.`];
  }
}
