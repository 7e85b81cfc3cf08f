import { COLUMN_COUNT, heldIn, oneIn, TALON, type Holdings, type Layout } from './layout.js';
import { bitCount, FIRST_KING, kindOf, type CardId } from './steps.js';

const KIND_COUNT = 26;

export class Deadlocks {
  readonly #layout: Layout;
  readonly #known = new Map<Holdings, boolean>([[0, false]]);

  constructor(layout: Layout) {
    this.#layout = layout;
  }

  known(holdings: Holdings): boolean | undefined {
    return this.#known.get(holdings);
  }

  *judge(holdings: Holdings): Generator<1, boolean> {
    yield 1;
    let isDead = true;
    for (let column = COLUMN_COUNT; isDead && column--;) {
      const held = heldIn(holdings, column);
      const rest = holdings - oneIn(column);
      if (
        held &&
        !this.known(rest) &&
        canLeave(this.#layout, holdings, this.#layout.columns[column]![held - 1]!)
      ) {
        isDead = this.known(rest) ?? (yield* this.judge(rest));
      }
    }
    this.#known.set(holdings, isDead);
    return isDead;
  }
}

function canLeave({ origin, index }: Layout, holdings: Holdings, leaving: CardId): boolean {
  const looseCounts: number[] = [];
  let gaps = 0;
  for (let column = 0; column < COLUMN_COUNT; column++) if (!heldIn(holdings, column)) gaps++;

  const arrange = (kind: number, stopped: number): boolean => {
    if (kind === KIND_COUNT)
      return looseCounts[kindOf(FIRST_KING)]! + looseCounts[kindOf(FIRST_KING) + 1]! <= gaps;
    const shift = (kind & 1) * 2;
    let held = 0;
    let stuck = 0;
    let stops = 0;
    let load = kind < 2 ? 0 : looseCounts[(kind - 2) ^ 1]!;
    for (let twin = 0; twin < 2; twin++) {
      const card = kind * 2 + twin;
      const above = origin[card]! < TALON ? heldIn(holdings, origin[card]!) - index[card]! - 1 : -1;
      if (above >= 0) stops |= 1 << twin;
      if (above >= 0 && card !== leaving) {
        held |= 1 << twin;
        if (!above) load--;
      } else if (origin[card] !== TALON) stuck |= (stopped >> shift) & (1 << twin);
    }
    const count = (looseCounts[kind] = Math.max(load, bitCount(stuck)));
    for (let loose = 0; loose < 4; loose++) {
      if (bitCount(loose) !== count || loose & held || stuck & ~loose) continue;
      if (arrange(kind + 1, stopped | ((loose | stops) << shift))) return true;
    }
    return false;
  };
  return arrange(0, 0);
}
