// A sheet holds a position. What else the table needs to go on from the same moment travels in its `meta`.

import { withKey } from "./schema.js";

const KEY = "naval-env.table";
const MOST_META_BYTES = 90_000; // the service takes a little more

const isTable = (value) => value?.constructor === Object;
const bytes = (value) => new TextEncoder().encode(JSON.stringify(value)).length;

/** The step's sheet, with the NPC, the move that waits, its rolls, and as much of the log's end as there is room for. */
export function withMoment(
  { npc, captain, seed, rollsForNpc, log },
  { sheet, marks, actions, rolls, asked, plan, lines },
) {
  const moment = { npc, captain, seed, rollsForNpc, marks, actions, rolls, asked, plan, log: log.slice(0, lines) };
  const meta = isTable(sheet.meta)
    ? { ...sheet.meta, [KEY]: moment }
    : { [KEY]: Object.assign(moment, { meta: sheet.meta ?? null }) };
  while (moment.log.length && bytes(meta) > MOST_META_BYTES) moment.log.splice(0, 20);
  return { ...sheet, meta };
}

/** The `sheet` with its own `meta` again, and the `moment` if it had one. */
export function withoutMoment(sheet) {
  if (!isTable(sheet.meta) || !isTable(sheet.meta[KEY])) return { sheet };
  const { meta = withKey(sheet.meta, KEY), ...moment } = sheet.meta[KEY];
  const isWhole =
    [0, 1].includes(moment.npc) &&
    ["actions", "rolls", "asked", "plan", "log"].every((key) => Array.isArray(moment[key])) &&
    [...moment.plan, ...moment.log].every((line) => typeof line === "string");
  if (!isWhole) throw new Error(`The sheet’s meta has a damaged “${KEY}”. Without it, the position alone will load.`);
  return { sheet: withKey(sheet, "meta", meta ?? undefined), moment };
}
