// A trained network as one of translated Python's captains.

import * as engine from "../generated/engine.js";
import { sample } from "./luck.js";
import * as py from "./python.js";
import { inputsOf } from "./views.js";

const MOST_SPELLED_OUT = 4; // fields, in a warning. The rest are only named.
const PAYOFF_UNIT = 1000;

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
    const seen = new Map(this.view.fields.map(({ name, unit }, at) => [name, Math.round(observation[at] * unit)]));
    const strange = new Map();
    for (const [field, [low, high]] of Object.entries(this.manifest.known ?? {})) {
      const parts = field.split(".");
      const [group, unit] = parts[0] === "objective" ? [parts[0], PAYOFF_UNIT] : [parts.slice(0, 2).join("."), 1];
      if (strange.has(group) || !(seen.get(field) < low || seen.get(field) > high)) continue;
      const known = low === high ? `only ${low / unit}` : `${low / unit} to ${high / unit}`;
      strange.set(group, `${field} is ${seen.get(field) / unit}, and it knows ${known}`);
    }
    if (strange.size === 0) return [];
    const [told, rest] = [
      [...strange.values()].slice(0, MOST_SPELLED_OUT),
      [...strange.keys()].slice(MOST_SPELLED_OUT),
    ];
    const listed = [...told, ...(rest.length ? [`likewise ${rest.join(", ")}`] : [])].join("; ");
    return [
      `The captain ${this.manifest.name} was not trained on such ships or battles, and may play badly: ${listed}.`,
    ];
  }
}
