// Reads a sheet by its JSON Schema: forgiving names, strict keys, stock ships and weapons, and every default.

import { spelled } from "../generated/engine.js";
import { DEFAULT_SHIPS, MAX_META_BYTES, SCHEMA, STOCK_SHIPS, STOCK_WEAPONS } from "../generated/tables.js";
import { SheetError, allowed, brief, isTable } from "./errors.js";
import { dict, plain } from "./python.js";

export const DICE = /^(\d{1,2})d(\d{1,2})([+-]\d{1,2})?$/;
const UNPRINTABLE = /[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\p{Surrogate}]/u;
const TRUE = ["true", "t", "yes", "y", "on", "1"];
const FALSE = ["false", "f", "no", "n", "off", "0"];

const { ShipSheet, BatterySheet } = SCHEMA.$defs;
const models = new Map(); // by their schemas

function keysGiven(value) {
  if (typeof value?.model_dump !== "function") return Array.isArray(value) ? value.map(keysGiven) : value;
  return dict(value.model_fields_set.map((key) => [key, keysGiven(value[key])]));
}

/** A table's class, with as much of pydantic's model as translated Python uses. `order` is that of its keys. */
export function model(name, order) {
  const schema = SCHEMA.$defs[name] ?? SCHEMA;
  function Model() {
    return readTable({}, schema, "");
  }
  Model.prototype[Symbol.iterator] = function () {
    return Object.entries(this).values();
  };
  Model.prototype.model_dump = function () {
    return keysGiven(this);
  };
  models.set(schema, Model);
  const model_validate = (table) => readTable(plain(table), schema, "");
  return Object.assign(Model, { order, model_fields: schema.properties, model_validate });
}

/** A copy of the sheet with everything spelled out. */
export function readSheet(given) {
  if (!isTable(given))
    throw new SheetError(`sheet: should be an object, such as JSON.parse gives, not ${brief(given)}.`);
  const first = (name) => Object.entries(given).find(([key]) => spelled(key, [name]))?.[1];
  // These come first, since another format or ruleset has keys that this one lacks.
  if (first("version") > SCHEMA.properties.version.maximum)
    refuse("version", first("version"), "needs a newer naval-env.");
  checkRuleset(first("ruleset"), "ruleset");
  return readTable({ ships: DEFAULT_SHIPS, ...plainKeys(given, SCHEMA, "") }, SCHEMA, "");
}

function checkRuleset(given, where) {
  const { const: only } = SCHEMA.properties.ruleset;
  if (!spelled(given ?? only, [only])) refuse(where, given, `only the ${only} rules are played here.`);
  return only;
}

function refuse(where, value, why) {
  throw new SheetError(`sheet: ${where} = ${brief(value)}: ${why}`);
}

const inside = (where, key) => (where ? `${where}.${key}` : key);

function plainKeys(given, schema, where) {
  const known = Object.keys(schema.properties);
  const table = {};
  for (const [spelling, value] of Object.entries(given)) {
    if (value === undefined || spelling === "$schema") continue;
    const key = spelled(spelling, known);
    if (!key) throw new SheetError(`sheet: ${where && `${where}: `}unknown key ${brief(spelling)}. ${allowed(known)}`);
    if (key in table) refuse(inside(where, key), value, "is given twice, in different spellings.");
    table[key] = value;
  }
  return table;
}

function readTable(given, schema, where) {
  let own = plainKeys(given, schema, where);
  if (schema === ShipSheet) own = withStock(own, "base", STOCK_SHIPS, where);
  if (schema === BatterySheet) own = withStock(own, "weapon", STOCK_WEAPONS, where);
  const table = Object.create(models.get(schema).prototype, { model_fields_set: { value: Object.keys(own) } });
  for (const [key, rule] of Object.entries(schema.properties)) {
    if (key in own) table[key] = read(own[key], rule, inside(where, key));
    else table[key] = rule.$ref ? read({}, rule, key) : (rule.default ?? null);
  }
  return table;
}

function withStock(own, key, stock, where) {
  if (own[key] == null) return own;
  const name = spelled(own[key], Object.keys(stock));
  if (!name) refuse(inside(where, key), own[key], `should be a stock name. ${allowed(Object.keys(stock))}`);
  return { ...stock[name], ...own };
}

function read(value, rule, where) {
  if (rule.anyOf) {
    if (value === null && rule.anyOf.some((option) => option.type === "null")) return null;
    return read(value, (isTable(value) && rule.anyOf.find((option) => option.$ref)) || rule.anyOf[0], where);
  }
  if (rule.$ref) {
    if (!isTable(value)) refuse(where, value, "should be an object of keys and values.");
    return readTable(value, SCHEMA.$defs[rule.$ref.split("/").at(-1)], where);
  }
  if (rule.const) return checkRuleset(value, where);
  if (rule.enum) return spelled(value, rule.enum) ?? refuse(where, value, `is unknown. ${allowed(rule.enum)}`);
  return rule.type ? READERS[rule.type](value, rule, where) : readMeta(value, where);
}

function readMeta(value, where) {
  let text;
  try {
    text = JSON.stringify(value);
  } catch {} // it has a loop or a BigInt
  if (text === undefined) refuse(where, value, "is not data that JSON can hold.");
  const isSmall = new TextEncoder().encode(text).length <= MAX_META_BYTES;
  return isSmall ? JSON.parse(text) : refuse(where, value, `is larger than the limit of ${MAX_META_BYTES} bytes.`);
}

function readDice(text, where) {
  const dice = text.toLowerCase().replace(/\s/g, "").replace(/^d/, "1d");
  const [, count, sides] = dice.match(DICE) ?? [];
  return count >= 1 && sides >= 2 ? dice : refuse(where, text, 'should be dice, like "8d6" or "2d10+4".');
}

function readNumber(value, { type, minimum, maximum }, where) {
  const number = typeof value === "string" && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value;
  const isWhole = type === "integer";
  if ((isWhole ? Number.isInteger(number) : Number.isFinite(number)) && minimum <= number && number <= maximum) {
    return number;
  }
  return refuse(where, value, `should be a ${isWhole ? "whole " : ""}number from ${minimum} to ${maximum}.`);
}

const READERS = {
  integer: readNumber,
  number: readNumber,

  boolean(value, rule, where) {
    const word = typeof value === "object" ? "" : String(value).toLowerCase();
    return TRUE.includes(word) || (FALSE.includes(word) ? false : refuse(where, value, "should be true or false."));
  },

  string(value, { maxLength = Infinity }, where) {
    if (typeof value !== "string") refuse(where, value, "should be text.");
    if ([...value].length > maxLength) refuse(where, value, `is longer than the limit of ${maxLength} characters.`);
    if (where.endsWith(".damage")) return readDice(value, where);
    if (!where.endsWith(".name")) return value;
    if (!value.trim() || UNPRINTABLE.test(value)) refuse(where, value, "should be one line of text, or left out.");
    return value.trim();
  },

  array(value, { items, minItems = 0, maxItems }, where) {
    if (!Array.isArray(value) || value.length < minItems || value.length > maxItems) {
      refuse(where, value, `should be a list of ${minItems} to ${maxItems} entries.`);
    }
    return Array.from(value, (item, index) => read(item, items, `${where}[${index}]`));
  },
};
