/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

const WARM_UP_OUTPUTS = 15;

function fnv1a(text: string): number {
  return new TextEncoder()
    .encode(text)
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}

/** The sfc32 generator. Every seed's deal depends on it, so it can never change. */
export function seededRandom(text: string): Random {
  let [a, b, c, d] = [0, 1, 2, 3].map((n) => fnv1a(`${n}:${text}`)) as [number, number, number, number];
  const random: Random = (bound) => {
    const output = (a + b + d) >>> 0;
    d = (d + 1) | 0;
    a = b ^ (b >>> 9);
    b = (c + (c << 3)) | 0;
    c = (((c << 21) | (c >>> 11)) + output) | 0;
    return Math.floor((output * bound) / 2 ** 32);
  };
  for (let i = 0; i < WARM_UP_OUTPUTS; i++) random(1);
  return random;
}

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const other = random(i + 1);
    [result[i], result[other]] = [result[other]!, result[i]!];
  }
  return result;
}

/** A short hash of a text. Links and statistics store it, so it can never change. */
export const fingerprint = (text: string): string => (fnv1a(text) >>> 0).toString(36);

export const randomId = (): string =>
  [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36).padStart(7, '0')).join('');
