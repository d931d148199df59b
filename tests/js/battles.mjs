// Plays whole battles for the tests. Standard input has a list of { scenario, seed, dice }; each gives a line of JSON.

import { json } from "node:stream/consumers";
import { NavalError, createBattle, loadCaptain } from "../../agents/js/index.js";

const veteran = await loadCaptain("veteran");
const MARKING = Number(process.argv[2]); // one step in so many is a mark

let luck;
const below = (count) => (luck = (luck * 48271) % 2147483647) % count;
const anyOf = (items) => items[below(items.length)];

/** Often the highest, since fair dice would seldom reach the critical table. */
function roll(battle, { count, edge, sides }) {
  const faces = below(3) ? Array.from({ length: count + Math.abs(edge) }, () => 1 + below(sides)) : [count * sides];
  battle.roll(...faces);
  return { faces };
}

function mark(battle) {
  const ship = below(battle.names.length);
  const marks = battle.marks(ship);
  const valueOf = ({ type, choices, least, most }) =>
    type === "number" ? least + below(Math.min(most - least, 3) + 2) : anyOf(choices ?? [true, false]);
  const chosen = marks.length ? [anyOf(marks), anyOf(marks)] : [];
  const values = Object.fromEntries(chosen.map((each) => [each.name, valueOf(each)]));
  try {
    battle.mark(ship, values);
    return { ship, marks, values, refusal: null };
  } catch (error) {
    if (!(error instanceof NavalError)) throw error;
    return { ship, marks, values, refusal: error.message };
  }
}

/** Half of the moves are `veteran`'s, so that ships meet and fight. The others reach what it never does. */
async function move(battle) {
  const legal = battle.legal().filter((action) => action !== "surrender" || below(20) === 0);
  const actions = below(2) && legal.length ? [anyOf(legal)] : await veteran.move(battle, { seed: luck });
  battle.play(...actions);
  return { actions };
}

for (const { scenario, seed, dice } of await json(process.stdin)) {
  const [battle, steps] = [await createBattle(scenario, { seed, dice }), []];
  for (luck = 1 + (seed % 2147483646); !battle.result;) {
    const pending = battle.pending_event;
    const shown = below(150) ? null : [battle.sheet(), battle.sheet(1), battle.choices()];
    const step = pending ? roll(battle, pending.roll) : below(MARKING) === 0 ? mark(battle) : await move(battle);
    steps.push({ pending, shown, ...step });
  }
  const { events, actions, result } = battle;
  console.log(JSON.stringify({ steps, events, actions, result, sheet: battle.sheet() }));
}
