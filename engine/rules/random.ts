import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number;
}

type Purpose = readonly (string | number)[];

function hash(seed: string, purpose: Purpose): Uint8Array {
  return sha256(utf8ToBytes(JSON.stringify([seed, ...purpose])));
}

/**
 * The stream of a seed for one purpose, such as `"shot", player, shotsSoFar`. Nothing is carried
 * between streams, so a game resumes without a saved generator. The hash is cryptographic so that
 * one's own fleet says nothing of the enemy's.
 */
export function seededRandom(seed: string, ...purpose: Purpose): Random {
  const bytes = new DataView(hash(seed, purpose).buffer);
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => bytes.getInt32(at)));
  return { below: (bound) => uniformInt(generator, 0, bound - 1) };
}

/** A seed that can be handed out without giving `seed` away. */
export function deriveSeed(seed: string, ...purpose: Purpose): string {
  return bytesToHex(hash(seed, purpose).subarray(0, 16));
}

/** Unguessable text: 128 bits unless told otherwise. */
export function randomHex(bytes = 16): string {
  return bytesToHex(randomBytes(bytes));
}

export function pick<T>(random: Random, items: readonly T[]): T {
  const item = items.length > 0 ? items[random.below(items.length)] : undefined;
  if (item === undefined) throw new RangeError("there is nothing to pick from");
  return item;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(random.below(left.length), 1));
}
