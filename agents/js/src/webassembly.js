// The compiled rules. A record keeps its own bytes, which are moved into the WebAssembly's memory for each call.

import { readBytes } from "./files.js";

const PAGE = 65536;
const WORKING_PAGES = 4; // a search's context is the largest record, at under two

let wasm, memory, loading;
let free; // the first address that no call is using
let hasTable = false;
const lent = []; // the blocks that are in the memory now

/** The bytes of a record and of all within it, or of an array. */
class Block {
  address = null;
  record = null;

  constructor(bytes) {
    this.own = bytes;
  }

  lend() {
    if (this.address !== null) return this.address;
    memory.set(this.own, free);
    this.address = free;
    free += Math.ceil(this.own.length / 16) * 16;
    lent.push(this);
    return this.address;
  }

  takeBack() {
    this.own.set(memory.subarray(this.address, this.address + this.own.length));
    [free, this.address] = [this.address, null];
  }
}

/** Numbers of a record, wherever its bytes are just now. */
function numbersAt({ $block: { own, address }, $start }, Numbers, start, length) {
  return new Numbers((address === null ? own : memory).buffer, (address ?? 0) + $start + start, length);
}

/** `kind` is a record's class, or the typed array for a number. That of a flag is Uint8Array. */
function accessors(start, kind, length) {
  if (kind.size) {
    const part = ({ $block, $start }, index = 0) => kind($block, $start + start + index * kind.size);
    return { get: (self) => (length ? Array.from({ length }, (_, index) => part(self, index)) : part(self)) };
  }
  const numbers = (self) => numbersAt(self, kind, start, length || 1);
  const [read, written] = [kind === Uint8Array ? Boolean : Number, kind === BigInt64Array ? BigInt : Number];
  if (length) return { get: numbers };
  return { get: (self) => read(numbers(self)[0]), set: (self, value) => (numbers(self)[0] = written(value)) };
}

/** A record's class, from its size and each field's offset, type and length. Calling it makes one that is all zero. */
export function record(size, fields) {
  function Record(block = new Block(new Uint8Array(size)), start = 0) {
    const self = Object.assign(Object.create(Record.prototype), { $block: block, $start: start });
    block.record ??= self;
    return self;
  }
  for (const [name, [start, kind, length]] of Object.entries(fields)) {
    const { get, set } = accessors(start, kind, length);
    Object.defineProperty(Record.prototype, name, {
      get() {
        return get(this);
      },
      set(value) {
        set(this, value);
      },
    });
  }
  Record.prototype.table = null;
  Record.prototype.copy = function () {
    return Record(new Block(numbersAt(this, Uint8Array, 0, size).slice()));
  };
  return Object.assign(Record, { size });
}

/** The fields of a record that has only 16-bit ones. */
export const shortsOf = ({ $block }) => new Int16Array($block.own.buffer);

function numbersOf(value) {
  if (value.$block) return value.$block.lend() + value.$start;
  if (!ArrayBuffer.isView(value)) return Number(value);
  return [new Block(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)).lend(), value["length"]];
}

/** Does some work with these records and arrays in the memory. It is given their addresses. */
export function lending(values, work) {
  const [blocks, stack, hadTable] = [lent.length, wasm.__stack_pointer.value, hasTable];
  try {
    wasm.set_table((hasTable = values.some((value) => value.table)));
    return work([].concat(...values.map(numbersOf)));
  } finally {
    // Real dice that run out leave a rule by an exception, which unwinds nothing of C's.
    wasm.__stack_pointer.value = stack;
    wasm.set_table((hasTable = hadTable));
    while (lent.length > blocks) lent.pop().takeBack();
  }
}

/** For many calls of one rule. `work` is given a function that makes one, and each array as it lies in the memory. */
export const repeating = (name, values, work) =>
  lending(values, (numbers) => {
    const inMemory = (array) => {
      const { address } = lent.findLast(({ own }) => own.buffer === array.buffer);
      return new array.constructor(memory.buffer, address, array.length);
    };
    return work(() => wasm[name](...numbers), ...values.filter(ArrayBuffer.isView).map(inMemory));
  });

const blockAt = (address) => lent.findLast((block) => block.address <= address);

/** The rule that is exported by this name. `Result` is a record's class, `bool`, or null for a number. */
export function rule(name, Result) {
  return (...given) =>
    lending(given, (numbers) => {
      const result = wasm[name](...numbers);
      if (Result?.size) return Result(blockAt(result), result - blockAt(result).address);
      return Result ? Result(result) : result;
    });
}

/** Readies the rules, once. `engine` has the functions that they tell of events and ask for dice. */
export function loadRules({ RULESET, emit, roll, cite, because }) {
  const { kinds, purposes, reasons } = RULESET.reports;
  const stateAt = (address) => blockAt(address).record;
  const table = {
    emit(state, index, told, count) {
      const [kind, ...details] = new Int32Array(memory.buffer, told, count);
      emit(stateAt(state), kinds(kind), { index }, ...details);
    },
    roll: (state, purpose, ...more) => roll(stateAt(state), purposes(purpose), ...more),
    cite: (state, reason, amount) => cite(stateAt(state), reasons(reason), amount),
    because: (state, reason, holds) => because(stateAt(state), reasons(reason), holds),
  };
  async function load() {
    const bytes = await readBytes(new URL("../generated/rules.wasm", import.meta.url)).catch((error) => {
      loading = undefined;
      throw error;
    });
    wasm = (await WebAssembly.instantiate(bytes, { table })).instance.exports;
    const space = /** @type {any} */ (wasm.memory);
    free = space.grow(WORKING_PAGES) * PAGE;
    memory = new Uint8Array(space.buffer);
  }
  return (loading ??= load());
}
