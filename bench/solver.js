// node --import tsx bench/solver.js [--quick] [search pruning heavy winnable grades review hints page memory]
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { benchFindWinnable, benchHeavySeeds, benchPruning, benchSearch } from './solver-deals.js';
import { benchGrades } from './solver-grades.js';
import { benchHints } from './solver-hints.js';
import { benchMemory, benchPage } from './solver-page.js';
import { benchReview } from './solver-review.js';

const PARTS = {
  search: benchSearch,
  pruning: benchPruning,
  heavy: benchHeavySeeds,
  winnable: benchFindWinnable,
  grades: benchGrades,
  review: benchReview,
  hints: benchHints,
  page: benchPage,
  memory: benchMemory,
};

/** Prints the tables for tuning Klondike's solver. Rejects if a verdict is wrong, a win fails or hints loop. */
export async function benchSolver({ quick = false, parts = Object.keys(PARTS) } = {}) {
  const stranger = parts.find((part) => !Object.hasOwn(PARTS, part));
  if (stranger)
    throw new Error(`There is no part "${stranger}". Choose from ${Object.keys(PARTS).join(', ')}.`);
  for (const part of parts) await PARTS[part]({ quick });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const { values, positionals } = parseArgs({
    options: { quick: { type: 'boolean' } },
    allowPositionals: true,
  });
  await benchSolver({ quick: values.quick, parts: positionals.length ? positionals : undefined });
}
