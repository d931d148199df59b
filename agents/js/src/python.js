// What translated Python stands on: its operators, types and built-in functions, under Python's names.
// A list is an array, a tuple a frozen one, and a set an array with no repeats.

// Types.

/** A member of an enum. In arithmetic it is its number. */
class Code {
  /** @type {number} */ value;
  valueOf() {
    return this.value;
  }
}

/** @type {(value: any) => boolean} */
const isNumber = (value) => typeof value === "number" || typeof value === "boolean" || value instanceof Code;
/** @type {(value: any) => boolean} */
const isList = (value) => Array.isArray(value) || ArrayBuffer.isView(value);
const keyOf = (value) => (isNumber(value) ? Number(value) : value);

class Dict {
  pairs = new Map();
  update(pairs) {
    for (const [key, value] of pairs instanceof Dict ? pairs.items() : pairs) this.pairs.set(keyOf(key), [key, value]);
    return this;
  }
  items() {
    return [...this.pairs.values()];
  }
  *[Symbol.iterator]() {
    for (const [key] of this.pairs.values()) yield key;
  }
}

/** The last argument of a call that names some. */
class Keywords extends Dict {}

/** @returns {any} */
const typed = (test, make = undefined) =>
  Object.defineProperty(make ?? (() => {}), Symbol.hasInstance, { value: test });
const isWhole = (value) => isNumber(value) && Number.isInteger(Number(value));

const dictOf = (pairs = []) => new Dict().update(pairs);
const isTrue = (value) => Boolean(isList(value) || value instanceof Dict ? len(value) : keyOf(value));

export const bool = typed((value) => typeof value === "boolean", isTrue);
export const int = typed(isWhole, (value = 0) => Math.trunc(Number(value)));
export const float = Number;
export const str = typed((value) => typeof value === "string", textOf);
export const list = typed(Array.isArray, (items = []) => [...items]);
export const tuple = typed(Array.isArray, (items = []) => Object.freeze([...items]));
export const set = (items = []) => [...dict(Array.from(items, (item) => [item, null]))];
export const dict = typed((value) => value instanceof Dict, dictOf);
dict.fromkeys = (keys, value = null) => dict(Array.from(keys, (key) => [key, value]));
export const keywords = (pairs) => new Keywords().update(pairs);
export const Integral = int;
export const Iterable = typed((value) => Boolean(value?.[Symbol.iterator]));

/** A function that also takes its parameters by name. Other names are gathered in one more. */
export function def(parameters, body) {
  const names = parameters.split(" ").filter(Boolean);
  return (...given) => {
    if (!(given[given.length - 1] instanceof Keywords)) return body(...given);
    const [named, others] = [given.pop(), dict()];
    for (const [name, value] of named.items()) {
      if (names.includes(name)) given[names.indexOf(name)] = value;
      else given[names.length] = others.update([[name, value]]);
    }
    return body(...given);
  };
}

function withMembers(cls, members) {
  for (const [name, [kind, member]] of Object.entries(members)) {
    function get() {
      return kind === "property" ? member(this) : partial(member, this);
    }
    if (kind === "property" || kind === "function") Object.defineProperty(cls.prototype, name, { get });
    else if (kind === "classmethod") cls[name] = partial(member, cls);
    else cls.prototype[name] = member;
  }
  return cls;
}

/** `fields` are a dataclass's or a NamedTuple's, each with a function that gives its default. */
export function classOf(fields, members) {
  const fill = def(["self", ...Object.keys(fields)].join(" "), (self, ...given) =>
    Object.entries(fields).forEach(
      ([name, usual], at) => (self[name] = given[at] === undefined ? usual?.() : given[at]),
    ),
  );
  function Class(...given) {
    const self = Object.create((new.target ?? Class).prototype);
    (members.__init__?.[1] ?? fill)(self, ...given);
    return self;
  }
  for (const [name, usual] of Object.entries(fields)) Class.prototype[name] = usual?.();
  return withMembers(Class, members);
}

export const instance = (cls, attributes) => Object.assign(Object.create(cls.prototype), attributes);

export function enumeration(numbers, members) {
  const byNumber = dict();
  function Enum(number) {
    return at(byNumber, number);
  }
  Object.setPrototypeOf(Enum.prototype, Code.prototype);
  for (const [name, value] of Object.entries(numbers)) {
    byNumber.update([[value, (Enum[name] = instance(Enum, { name, value }))]]);
  }
  Enum[Symbol.iterator] = () => METHODS.values(byNumber).values();
  return withMembers(Enum, members);
}

/** A value as JavaScript would have it, sharing nothing with the original. */
export function plain(value) {
  if (value instanceof Code) return value.value;
  if (typeof value !== "object" || value === null) return value;
  if (isList(value)) return Array.from(value, plain);
  const pairs = value instanceof Dict ? value.items() : Object.entries(value);
  return Object.fromEntries(pairs.map(([key, item]) => [key, plain(item)]));
}

// Operators.

export const is = (a, b) => (a ?? null) === (b ?? null);
export function eq(a, b) {
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, index) => eq(item, b[index]));
  return is(keyOf(a), keyOf(b));
}
export function isIn(item, items) {
  if (items instanceof Dict) return items.pairs.has(keyOf(item));
  return typeof items === "string" ? items.includes(item) : [...items].some((each) => eq(each, item));
}
export const and = (...terms) => terms.reduce((value, next) => (bool(value) ? next() : value), true);
export const or = (...terms) => terms.reduce((value, next) => (bool(value) ? value : next()), false);
export const add = (a, b) => (isList(a) ? [...a, ...b] : a + b);
export const subtract = (a, b) => (isList(a) ? a.filter((item) => !isIn(item, b)) : a - b);
export const divide = (a, b) => a / b;
export const floorDivide = (a, b) => Math.floor(a / b);
export const modulo = (a, b) => a - b * floorDivide(a, b);
export const power = (a, b) => a ** b;
export const shiftLeft = (a, b) => a * 2 ** b;
export const shiftRight = (a, b) => floorDivide(a, 2 ** b);
export const bitAnd = (a, b) => a & b;
export function bitOr(a, b) {
  if (isNumber(a)) return a | b;
  return a instanceof Dict ? dict(a).update(b) : set([].concat(a, b)); // of sets, or of types
}
export function multiply(a, b) {
  if (isNumber(a)) return isNumber(b) ? a * b + 0 : multiply(b, a);
  return typeof a === "string" ? a.repeat(Math.max(0, b)) : range(b).flatMap(() => a);
}
export function inPlace(operator, a, b) {
  if (a instanceof Dict) return a.update(b);
  if (operator !== add || !Array.isArray(a) || Object.isFrozen(a)) return operator(a, b);
  a.push(...b);
  return a;
}

export function at(items, key) {
  let found;
  if (items instanceof Dict) found = items.pairs.get(keyOf(key))?.[1];
  else found = isNumber(key) ? items.at(Number(key)) : items[key];
  if (found === undefined) throw new RangeError(`there is no item ${repr(key)}`);
  return found;
}
const PLACE = {
  set value(item) {
    if (this.items instanceof Dict) this.items.update([[this.key, item]]);
    else this.items[keyOf(this.key)] = item;
  },
};
/** An item, to be assigned to as `value`. */
export const place = (items, key) => ({ __proto__: PLACE, items, key });
export const slice = (items, first, last) => items.slice(first ?? undefined, last ?? undefined);

// Functions.

const rank = (a, b) => (isList(a) ? (a.map((item, at) => rank(item, b[at])).find(Boolean) ?? 0) : +(a > b) - +(a < b));
/** The other arguments of a call, and the named ones as an object. */
const split = (given) => [given, given.at(-1) instanceof Keywords ? Object.fromEntries(given.pop().items()) : {}];

export const len = (items) => (items instanceof Dict ? items.pairs.size : items.length);
export function range(...ends) {
  const [first, last, step = 1] = (ends.length > 1 ? ends : [0, ...ends]).map(Number);
  const numbers = [];
  for (let number = first; (last - number) * step > 0; number += step) numbers.push(number);
  return numbers;
}
export const enumerate = (items, first = 0) => Array.from(items, (item, index) => [first + index, item]);
export function zip(...given) {
  const lists = split(given)[0].map(list);
  return range(Math.min(...lists.map(len))).map((index) => lists.map((each) => each[index]));
}
export const zip_longest = (...lists) => range(max(lists.map(len))).map((index) => lists.map((each) => each[index]));
export function map(change, ...given) {
  if (given.length > 1) return zip(...given).map((items) => change(...items));
  return list(given[0]).map((item) => change(item));
}
export const filter = (test, items) => list(items).filter((item) => bool(test ? test(item) : item));
export const sorted = def("items key", (items, key = keyOf) => list(items).sort((a, b) => rank(key(a), key(b))));
export const reversed = (items) => list(items).reverse();
function extreme(sign, given) {
  const [values, { key = keyOf, default: otherwise }] = split(given);
  const items = values.length > 1 ? values : list(values[0]);
  return items.length ? items.reduce((best, item) => (rank(key(item), key(best)) === sign ? item : best)) : otherwise;
}
export const min = (...given) => extreme(-1, given);
export const max = (...given) => extreme(1, given);
export const sum = (items) => list(items).reduce(add, 0);
export const any = (items) => list(items).some(bool);
export const all = (items) => list(items).every(bool);
export const abs = Math.abs;
export const round = (number) => (Math.abs(number % 1) === 0.5 ? 2 * Math.round(number / 2) : Math.round(number));
export const divmod = (a, b) => [floorDivide(a, b), modulo(a, b)];
export const iter = (items) => items[Symbol.iterator]();
export const next = (items, otherwise) => items.next().value ?? otherwise;
export const isinstance = (value, types) =>
  Array.isArray(types) ? types.some((each) => value instanceof each) : value instanceof types;
export const callable = (value) => typeof value === "function";
export const type = (value) => value.constructor;
export const vars = (value) => value;
export const getattr = (value, name, otherwise) => (value?.[name] === undefined ? otherwise : value[name]);

// Of the standard library and NumPy.
export const partial = (body, ...first) => body.bind(null, ...first);
export const copy = (value) => (isList(value) ? list(value) : Object(value) === value ? replace(value) : value);
export const deepcopy = (value) => structuredClone(value);
export const replace = (value, changes = dict()) =>
  instance(type(value), { ...value, ...Object.fromEntries(changes.items()) });
export function groupby(items) {
  const runs = [];
  for (const item of items) eq(runs.at(-1)?.[0], item) ? runs.at(-1)[1].push(item) : runs.push([item, [item]]);
  return runs;
}
export const normalize = (form, text) => text.normalize(form);
export const mul = multiply;
export const int8 = Int8Array;
export const zeros = (length, Kind) => new Kind(length);
export const flatnonzero = (numbers) => [...numbers.keys()].filter((index) => numbers[index]);

// Text.

function textOf(value) {
  if (value instanceof Error) return value.message;
  return typeof value === "string" ? value : (value?.__str__?.() ?? repr(value));
}
export function repr(value) {
  if (typeof value === "string")
    return value.includes("'") ? JSON.stringify(value) : `'${JSON.stringify(value).slice(1, -1)}'`;
  if (isList(value)) return `[${Array.from(value, repr).join(", ")}]`;
  return typeof value === "boolean" ? (value ? "True" : "False") : String(keyOf(value) ?? "None");
}
/** An exact half goes to the even digit, as in Python. Only a multiple of an eighth can be one. */
const fixed = (number, digits) =>
  (Number.isInteger(8 * number) ? round(number * 10 ** digits) / 10 ** digits : number).toFixed(digits);
const FORMATS = {
  "": str,
  "+": (number) => (number < 0 ? "" : "+") + Number(number),
  ",": (number) => Number(number).toLocaleString("en-US"),
  ".1f": (number) => fixed(number, 1),
  ".2f": (number) => fixed(number, 2),
  g: (number) => String(Number(Number(number).toPrecision(6))),
};
export const format = (value, spec = "") => FORMATS[spec](value);

function filled(template, ...given) {
  const [values, named] = split(given);
  return template.replace(/\{(\w*)(?:\[(\d+)\])?(?::(.*?))?\}/g, (_, name, index, spec) => {
    const value = name ? named[name] : values.shift();
    return format(index ? at(value, Number(index)) : value, spec);
  });
}
const runOf = (marks) => (marks ? `[${marks.replace(/\W/g, "\\$&")}]+` : "\\s+");
const parted = (text, mark, at) => [text.slice(0, at), mark, text.slice(at + mark.length)];

/** Those of text, patterns, lists, sets, dicts and arrays. The generator reads their names here, and refuses any other. */
const METHODS = {
  format: filled,
  join: (text, items) => list(items).join(text),
  split: (text, mark) => (mark ? text.split(mark) : text.split(/\s+/).filter(Boolean)),
  partition: (text, mark) => (text.includes(mark) ? parted(text, mark, text.indexOf(mark)) : [text, "", ""]),
  replace: (text, old, fresh) => text.split(old).join(fresh),
  sub: (pattern, fresh, text) => text.replace(pattern, fresh),
  strip: (text, marks) => text.replace(new RegExp(`^${runOf(marks)}|${runOf(marks)}$`, "g"), ""),
  casefold: (text) => text.toLowerCase(),
  lstrip: (text, marks) => text.replace(new RegExp(`^${runOf(marks)}`), ""),
  lower: (text) => text.toLowerCase(),
  upper: (text) => text.toUpperCase(),
  capitalize: (text) => text.slice(0, 1).toUpperCase() + text.slice(1).toLowerCase(),
  startswith: (text, start) => [start].flat().some((each) => text.startsWith(each)),
  endswith: (text, end) => [end].flat().some((each) => text.endsWith(each)),
  removeprefix: (text, start) => (text.startsWith(start) ? text.slice(start.length) : text),
  removesuffix: (text, end) => (text.endsWith(end) ? text.slice(0, text.length - end.length) : text),
  append: (items, item) => items.push(item),
  insert: (items, index, item) => items.splice(index, 0, item),
  extend: (items, more) => items.push(...more),
  index: (items, item) => items.findIndex((each) => eq(each, item)),
  count: (items, item) => items.filter((each) => eq(each, item)).length,
  isdisjoint: (items, others) => !items.some((item) => isIn(item, others)),
  copy: (items) => (items instanceof Dict ? dict(items) : list(items)),
  get: (table, key, otherwise = null) => (isIn(key, table) ? at(table, key) : otherwise),
  setdefault: (table, key, item) => at(isIn(key, table) ? table : table.update([[key, item]]), key),
  items: (table) => table.items(),
  values: (table) => table.items().map(([, value]) => value),
  tolist: (items) => list(items),
  pop: (items, key = -1) => {
    const item = at(items, key);
    items instanceof Dict ? items.pairs.delete(keyOf(key)) : items.splice(key, 1);
    return item;
  },
};

export function call(owner, name, ...given) {
  const isBuiltIn = typeof owner === "string" || isList(owner) || owner instanceof Dict || owner instanceof RegExp;
  return isBuiltIn ? METHODS[name](owner, ...given) : owner[name](...given);
}
