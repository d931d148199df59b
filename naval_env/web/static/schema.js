// Reads a ruleset's JSON Schema, and edits the tables that it describes without changing them in place.

/** A key's schema, with its reference followed. Of several forms that a key may take, this is the first. */
export function resolved(schema, node) {
  const { anyOf, $ref, ...rest } = node;
  const inner = anyOf?.[0] ?? ($ref && schema.$defs[$ref.split("/").at(-1)]);
  return inner ? { ...resolved(schema, inner), ...rest } : node;
}

/** `[key, schema]` for each key of a table. */
export const keysOf = (schema, table) =>
  Object.entries(resolved(schema, table).properties ?? {}).map(([key, node]) => [key, resolved(schema, node)]);

export const shipSchema = (schema) => resolved(schema, schema.properties.ships.items);

/** A sheet's keys from `round` to `ending` say how far its battle has come. */
export function progressKeys(schema) {
  const keys = Object.keys(schema.properties);
  return keys.slice(keys.indexOf("round"), keys.indexOf("ending") + 1);
}

/** A copy with `key` set, or left out for undefined. */
export function withKey(table, key, value) {
  const copy = { ...table, [key]: value };
  if (value === undefined) delete copy[key];
  return copy;
}

/** The list with `item` in it or not. */
export const toggled = (list, item, isIn) => [...list.filter((each) => each !== item), ...(isIn ? [item] : [])];

/** Like `withKey`, for a stat. What was undamaged, such as a `condition.integrity` at `max_integrity`, stays so. */
export function edited(table, key, value) {
  const left = key.replace(/^max_/, "");
  const isWhole = table[key] !== undefined && table.condition?.[left] === table[key];
  return withKey(isWhole ? { ...table, condition: withKey(table.condition, left) } : table, key, value);
}

export const without = (table, keys) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => !keys.includes(key)));

const sorted = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([one], [other]) => one.localeCompare(other)))
    : value;

/** Whether two tables say the same, in whatever order. */
export const isSame = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
