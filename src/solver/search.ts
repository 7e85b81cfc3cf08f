import { seededRandom, type Random } from '../engine/random.js';
import type { Board } from './board.js';
import { choices, P } from './choices.js';
import { Deadlocks } from './deadlock.js';
import type { Work } from './slices.js';
import { HOME, type Step } from './steps.js';
import { Visited } from './visited.js';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Outcome {
  readonly verdict: Verdict;
  readonly line: Step[];
  readonly nodes: number;
}

const NODES_BETWEEN_PAUSES = 128;

export function* search(root: Board, maxNodes: number): Work<Outcome> {
  const work = explore(root);
  for (let nodes = 0; ;) {
    const { done, value } = work.next();
    if (done) {
      yield nodes % NODES_BETWEEN_PAUSES;
      return { verdict: value[0], line: value[1] ?? [], nodes };
    }
    if (nodes + value > maxNodes) (work.return(['unknown']), yield nodes % NODES_BETWEEN_PAUSES);
    if (nodes + value > maxNodes) return { verdict: 'unknown', line: [], nodes };
    nodes += value;
    if (!value || nodes % NODES_BETWEEN_PAUSES === 0) yield value * NODES_BETWEEN_PAUSES;
  }
}

function* explore(root: Board): Work<[Verdict, Step[]?]> {
  const visited = new Visited();
  const deadlocks = new Deadlocks(root.layout);
  let random: Random | undefined;
  if (root.isWon()) return ['winnable'];
  for (let length = P.first!; ; length = Math.max(P.restart!, length * P.grow!)) {
    const boards = [root];
    const untried = [choices(root, random)];
    const line: Step[] = [];
    visited.add(root);
    for (let nodes = 0; nodes < length;) {
      const depth = boards.length - 1;
      if (depth < 0) return ['unwinnable'];
      const step = untried[depth]!.pop();
      if (step === undefined) {
        boards.pop();
        untried.pop();
        continue;
      }
      const from = boards[depth]!;
      const board = from.after(step);
      if (
        depth &&
        (step ^ HOME) === line[depth - 1] &&
        board.talon === boards[depth - 1]!.talon &&
        board.holdings === boards[depth - 1]!.holdings
      )
        continue;
      nodes++;
      yield 1;
      line[depth] = step;
      if (board.isWon()) return ['winnable', line.slice(0, depth + 1)];
      if (
        P.dead &&
        random &&
        (!depth || board.holdings !== from.holdings) &&
        (deadlocks.known(board.holdings) ?? (yield* deadlocks.judge(board.holdings)))
      )
        continue;
      if (!visited.add(board)) continue;
      if (visited.isCrowded() && !(yield* visited.grow())) return ['unknown'];
      boards.push(board);
      untried.push(choices(board, random));
    }
    for (const board of boards) visited.forget(board);
    random ??= seededRandom('restart');
  }
}
