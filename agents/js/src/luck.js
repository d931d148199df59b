// A seed's draws, the same as in Python, where a captain's luck comes from NumPy's default generator.

import { NavalError, brief } from "./errors.js";

/** The seed, or a fresh one if there is none. */
export function checkedSeed(seed) {
  if (seed == null) return Math.floor(Math.random() * 2 ** 53);
  if (Number.isSafeInteger(seed) && seed >= 0) return seed;
  throw new NavalError(`seed = ${brief(seed)}: should be a whole number from 0 to 2**53 - 1.`);
}

const u64 = (number) => BigInt.asUintN(64, number);
const u128 = (number) => BigInt.asUintN(128, number);
const folded = (word) => (word ^ (word >>> 16)) >>> 0;

function hasher(constant, multiplier) {
  return (word) => folded(Math.imul(word ^ constant, (constant = Math.imul(constant, multiplier))));
}

/** SeedSequence: two numbers of 128 bits. */
function spread(seed) {
  const hash = hasher(0x43b0d7e5, 0x931e8875);
  const pool = [seed % 2 ** 32, Math.floor(seed / 2 ** 32), 0, 0].map(hash);
  for (const from of pool.keys()) {
    for (const to of pool.keys()) {
      if (from !== to) pool[to] = folded(Math.imul(0xca01f9dd, pool[to]) - Math.imul(0x4973f715, hash(pool[from])));
    }
  }
  const words = [...pool, ...pool].map(hasher(0x8b51f9dd, 0x58f38ded)).map(BigInt);
  return [0, 4].map((at) => (words[at + 1] << 96n) | (words[at] << 64n) | (words[at + 3] << 32n) | words[at + 2]);
}

/** The seed of a duel's first battle. */
export const firstBattleSeed = (seed) => Number(spread(seed)[0] >> 76n);

/** PCG64. */
function* draws(seed) {
  const [start, stream] = spread(seed);
  const step = (state) => u128(state * 0x2360ed051fc65da44385df649fccf645n + ((stream << 1n) | 1n));
  for (let state = step(step(step(0n) + start)); ; state = step(state)) {
    const [mixed, turn] = [u64((state >> 64n) ^ state), state >> 122n];
    yield u64((mixed >> turn) | (mixed << (64n - turn)));
  }
}

/** As much of NumPy's Generator as the captains use. */
export function generatorFrom(seed) {
  const [source, halves] = [draws(seed), []];
  const draw = () => BigInt(source.next().value || 0n);
  function word() {
    const bits = halves.length ? null : draw();
    if (bits !== null) halves.push(bits >> 32n, bits & 0xffffffffn);
    return halves.pop();
  }
  function choice(items) {
    const count = BigInt(items.length); // by Lemire's method, which draws nothing for one item
    const product = count > 1n ? word() * count : 0n;
    return (product & 0xffffffffn) < 2n ** 32n % count ? choice(items) : items[Number(product >> 32n)];
  }
  /** Only below 2**53. With a size, it is a list of one. */
  function integers(_, size) {
    const number = Number(draw() >> 11n);
    return size ? [number] : number;
  }
  return { word, choice, integers };
}

/** One entry of a head, by its probabilities and by SplitMix64 from the word. Sums are rounded as float32's are. */
export function sample(probabilities, word, head) {
  let bits = u64(word + BigInt(head + 1) * 0x9e3779b97f4a7c15n);
  bits = u64((bits ^ (bits >> 30n)) * 0xbf58476d1ce4e5b9n);
  bits = u64((bits ^ (bits >> 27n)) * 0x94d049bb133111ebn);
  let total = 0;
  const totals = probabilities.map((probability) => (total = Math.fround(total + probability)));
  const draw = Math.fround(Number(bits >> 41n) * 2 ** -23 * total);
  return totals.findIndex((running) => running > draw);
}
