import type { Random } from '../engine/random.js';
import { Spot, type Board } from './board.js';
import { heldIn } from './layout.js';
import { HOME, kindOf, movedBy, parentKindOf, type CardId, type Step } from './steps.js';

export const P: Record<string, number> = {
  dead: 1,
  first: 300,
  restart: 500,
  grow: 1.02,
  noise: 150,
  shift: 100,
  depth: 3,
  empty: 60,
  sendA: 100,
  send: 70,
  bank: 60,
  place: 20,
  enable: 50,
  pull: -50,
  turns: 0,
  pullEn: 50,
  rank: 0,
  rec: 0,
  samples: 40,
  play: 200,
  per: 1,
  bfs: 3000,
  greedy: 1,
  look: 0,
  cands: 6,
  margin: 0,
};

export function isSafe(board: Board, card: CardId): boolean {
  const rank = card >> 2;
  const suit = card & 3;
  return (
    rank <= Math.min(board.heightOf(suit ^ 2) + 1, board.heightOf(suit ^ 3) + 1, board.heightOf(suit ^ 1) + 2)
  );
}

export function isForced(board: Board, step: Step): boolean {
  const { draw, limited } = board.layout;
  const card = movedBy(step);
  return (
    step >= HOME && isSafe(board, card) && ((draw === 1 && !limited) || board.spotOf(card) !== Spot.Talon)
  );
}

export function isNeedless(board: Board, step: Step): boolean {
  return step < HOME && step >> 2 <= board.heightOf(step & 3) && isSafe(board, step);
}

export function choices(board: Board, random?: Random): Step[] {
  const steps = board.steps();
  for (const step of steps) if (isForced(board, step)) return [step];
  return ranked(board, steps, random);
}

export function ranked(board: Board, steps: Step[], random?: Random): Step[] {
  const { limited, columns, index } = board.layout;
  let wanted = 0;
  for (let c = 0; c < 7; c++) {
    const h = heldIn(board.holdings, c);
    if (h) wanted |= 1 << parentKindOf(columns[c]![h - 1]!);
  }
  const out: number[] = [];
  for (const step of steps) {
    if (isNeedless(board, step)) continue;
    const card = movedBy(step);
    const spot = board.spotOf(card);
    let s = 500;
    const en = ((wanted & ~board.bare) >> kindOf(card)) & 1;
    if (spot === Spot.Anchor)
      s += (step >= HOME ? P.sendA! : index[card] ? P.shift! : P.empty!) + P.depth! * index[card]!;
    else if (spot === Spot.Loose) s += P.send!;
    else if (spot === Spot.Home) s += P.pull! + en * P.pullEn!;
    else
      s +=
        (step >= HOME ? P.bank! : P.place! + en * P.enable!) -
        (limited ? P.rec! : P.turns!) * board.turnsTo(card);
    s += P.rank! * (card >> 2);
    if (random) s += random(P.noise!);
    const v = (s << 7) | step;
    let i = out.length;
    for (; i && out[i - 1]! > v; i--) out[i] = out[i - 1]!;
    out[i] = v;
  }
  for (let i = 0; i < out.length; i++) out[i]! &= 127;
  return out;
}
