// The one interface behind every captain.

import * as engine from "../generated/engine.js";
import { NavalError, checkOptions } from "./errors.js";
import { checkedSeed } from "./luck.js";
import { Network } from "./network.js";
import * as py from "./python.js";
import { load_scenario } from "./stand-ins.js";

/** For each battle that the package has handed out, translated Python's. */
export const battles = new WeakMap();

/** onnxruntime-web's memory is not collected with the captain that uses it. */
const unreleased = new FinalizationRegistry((release) => release());

/** The captain of this name that needs no network, if there is one. */
export function compiledCaptain(given) {
  const name = engine.plain_name(given);
  const [isNavigator, rollouts] = name.match(/^navigator(?:@(\d{1,12}))?$/) ?? [];
  if (isNavigator) return engine.Navigator(rollouts && Number(rollouts));
  if (name === "random") return engine.RandomCaptain();
  return py.isIn(name, engine.RULESET.captains) ? engine.ScriptedCaptain(name) : undefined;
}

/** The position as it is now, whatever becomes of it while the network is awaited. */
const snapshot = (position) => battles.get(position)?.clone() ?? load_scenario(position);

export class Captain {
  #mind;

  /** `mind` is a compiled captain, or with a manifest an opened network. */
  constructor(name, manifest, mind) {
    this.name = name;
    this.manifest = manifest;
    this.#mind = mind;
    if (manifest) unreleased.register(this, mind.release);
  }

  async move(battle, options = {}) {
    checkOptions(options, ["seed", "likeliest"]);
    if (!battles.has(battle))
      throw new NavalError("`move` takes a battle from `createBattle`. For a sheet, use `advise`.");
    const [now, seed] = [snapshot(battle), checkedSeed(options.seed)];
    return this.#think((captain) => (options.likeliest ? captain.greedy() : captain).move(now, seed));
  }

  async advise(position, options = {}) {
    checkOptions(options, ["ship", "seed", "likeliest", "worths"]);
    const { ship, likeliest = false, worths = true } = options;
    const [seed, now] = [checkedSeed(options.seed ?? (likeliest ? 0 : null)), snapshot(position)];
    return py.plain(await this.#think((captain) => captain.advise(now, ship, seed, likeliest, worths)));
  }

  async evaluate(position, options = {}) {
    checkOptions(options, ["ship"]);
    if (!this.manifest) throw new NavalError(`the captain ${this.name} has no network to evaluate.`);
    const [{ state }] = engine.at_turn(snapshot(position), options.ship, 0);
    return this.#think((captain) => captain.evaluate(state));
  }

  async release() {
    await this.#mind.release?.();
  }

  /** Translated Python cannot wait for the network. So the work stops at each new question, and is then done again. */
  async #think(work) {
    if (!this.manifest) return work(this.#mind);
    const answers = new Map();
    function answerTo(key, ask) {
      if (!answers.has(key)) throw { key, ask };
      return answers.get(key);
    }
    for (;;) {
      try {
        return work(new Network(this.manifest, this.#mind, answerTo));
      } catch (question) {
        if (question instanceof Error) throw question;
        answers.set(question.key, await question.ask());
      }
    }
  }
}
