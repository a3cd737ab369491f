// SHA-256 (FIPS 180-4). The browser's own is missing from a page served over plain http.

const BLOCK_BYTES = 64;

/** @type {number[]} */
const PRIMES = [];
for (let candidate = 2; PRIMES.length < 64; candidate++) {
  if (PRIMES.every((prime) => candidate % prime)) PRIMES.push(candidate);
}

/**
 * The first 32 bits of the fraction of a root. Whole numbers keep it exact in every browser.
 * @param {number} prime
 * @param {bigint} degree
 */
function rootBits(prime, degree) {
  const scaled = BigInt(prime) << (32n * degree);
  let root = 0n;
  for (let bit = 1n << 40n; bit; bit >>= 1n) if ((root | bit) ** degree <= scaled) root |= bit;
  return Number(BigInt.asUintN(32, root));
}

const INITIAL = PRIMES.slice(0, 8).map((prime) => rootBits(prime, 2n));
const ROUND_CONSTANTS = PRIMES.map((prime) => rootBits(prime, 3n));

/** @param {number} word @param {number} bits */
const right = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {Uint32Array} state @param {DataView} block */
function compress(state, block) {
  const schedule = new Uint32Array(64);
  for (let i = 0; i < 16; i++) schedule[i] = block.getUint32(4 * i);
  for (let i = 16; i < 64; i++) {
    const [far, near] = [schedule[i - 15], schedule[i - 2]];
    const mixed =
      (right(far, 7) ^ right(far, 18) ^ (far >>> 3)) +
      (right(near, 17) ^ right(near, 19) ^ (near >>> 10));
    schedule[i] = schedule[i - 16] + schedule[i - 7] + mixed;
  }
  let work = [...state];
  for (let i = 0; i < 64; i++) {
    const [a, b, c, d, e, f, g, h] = work;
    const first =
      h +
      (right(e, 6) ^ right(e, 11) ^ right(e, 25)) +
      ((e & f) ^ (~e & g)) +
      ROUND_CONSTANTS[i] +
      schedule[i];
    const second = (right(a, 2) ^ right(a, 13) ^ right(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    work = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  work.forEach((word, i) => (state[i] += word));
}

/** The hash of `parts`, joined. @param {Uint8Array[]} parts */
export function sha256(...parts) {
  const message = parts.flatMap((part) => [...part]);
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  padded.set([...message, 0x80]);
  new DataView(padded.buffer).setBigUint64(padded.length - 8, BigInt(message.length * 8));
  const state = Uint32Array.from(INITIAL);
  for (let at = 0; at < padded.length; at += BLOCK_BYTES)
    compress(state, new DataView(padded.buffer, at));
  return Uint8Array.from([...state].flatMap((word) => [...bigEndian(word, 4)]));
}

/** @param {number} value @param {number} length in bytes */
export const bigEndian = (value, length) => fromHex(value.toString(16).padStart(2 * length, "0"));

/** @param {Uint8Array} bytes */
export const hex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** @param {string} text */
export const fromHex = (text) =>
  Uint8Array.from(text.match(/../g) ?? [], (pair) => parseInt(pair, 16));
