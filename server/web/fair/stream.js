// The stream of draws that a key gives: ChaCha20 (RFC 8439) with a nonce of zeros.

const CONSTANTS = new TextEncoder().encode("expand 32-byte k");
const DOUBLE_ROUNDS = 10;
const WORD_VALUES = 2 ** 32;

/** @param {Uint8Array} bytes */
function littleEndianWords(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return Array.from({ length: bytes.length / 4 }, (_, i) => view.getUint32(4 * i, true));
}

/** @param {Uint32Array} x @param {number[]} places */
function quarterRound(x, [a, b, c, d]) {
  for (const [sum, addend, mixed, bits] of [
    [a, b, d, 16],
    [c, d, b, 12],
    [a, b, d, 8],
    [c, d, b, 7],
  ]) {
    x[sum] += x[addend];
    const word = x[mixed] ^ x[sum];
    x[mixed] = (word << bits) | (word >>> (32 - bits));
  }
}

/** @param {Uint8Array} key @returns {Generator<number, never>} */
export function* keyStream(key) {
  for (let counter = 0; ; counter++) {
    const start = [...littleEndianWords(CONSTANTS), ...littleEndianWords(key), counter, 0, 0, 0];
    const state = Uint32Array.from(start);
    for (let round = 0; round < 2 * DOUBLE_ROUNDS; round++) {
      // Even rounds mix the columns, and odd ones the diagonals.
      for (let col = 0; col < 4; col++) {
        quarterRound(
          state,
          [0, 1, 2, 3].map((row) => 4 * row + ((col + row * (round % 2)) % 4)),
        );
      }
    }
    yield* state.map((word, i) => word + start[i]);
  }
}

/** Gives `below(n)`, the next draw from 0 to n - 1. @param {Uint8Array} key */
export function drawsOf(key) {
  const words = keyStream(key);
  return (/** @type {number} */ n) => {
    for (;;) {
      const word = words.next().value;
      if (word < n * Math.floor(WORD_VALUES / n)) return word % n;
    }
  };
}
