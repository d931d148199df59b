// A whole battle: translated Python's, giving plain JavaScript data.

import * as engine from "../generated/engine.js";
import { battles } from "./captain.js";
import { NavalError, brief, checkOptions, isTable } from "./errors.js";
import { oddsOf } from "./odds.js";
import * as py from "./python.js";
import { loadRules } from "./webassembly.js";

const PROPERTIES =
  "seed names round to_move actions steps events log result request pending_event pending_action opening";
const METHODS = "legal choices explain play follow roll sheet marks";

const asDict = (table) => py.dict(Object.entries(table));

class Battle {
  constructor(battle) {
    battles.set(this, battle);
  }

  clone() {
    return new Battle(battles.get(this).clone());
  }

  mark(ship, values) {
    if (!isTable(values)) throw new NavalError(`marks are an object, such as { integrity: 2 }, not ${brief(values)}.`);
    battles.get(this).mark(ship, asDict(values));
  }

  take(step) {
    battles.get(this).take(isTable(step?.mark) ? asDict({ ...step, mark: asDict(step.mark) }) : step);
  }

  odds(options = {}) {
    return oddsOf(battles.get(this), options);
  }
}

for (const name of PROPERTIES.split(" ")) {
  Object.defineProperty(Battle.prototype, name, {
    get() {
      return py.plain(battles.get(this)[name]);
    },
  });
}
for (const name of METHODS.split(" ")) {
  Battle.prototype[name] = function (...given) {
    return py.plain(battles.get(this)[name](...given));
  };
}

export async function createBattle(scenario, options = {}) {
  checkOptions(options, ["seed", "dice"]);
  await loadRules(engine);
  return new Battle(engine.Battle(scenario, options.seed, options.dice));
}
