// How long `findChallenge` takes, and how real its difficulties are.
import { DIFFICULTY_LEVELS } from '../src/core/difficulty.js';
import { seededRandom } from '../src/core/random.js';
import { meetsChallenge, PLAYERS } from './challenge-players.js';
import { cpuMs, figure, printTable, quantile, sum } from './solver-figures.js';

const SIZES = { full: { seeds: 25, plays: 2 }, quick: { seeds: 4, plays: 2 } };

const RULE_SETS = [
  ['Klondike', 'klondike', {}],
  ['Klondike, draw 3', 'klondike', { draw: 3 }],
  ['FreeCell', 'freecell', {}],
  ['Spider', 'spider', {}],
  ['Spider, 2 suits', 'spider', { suits: 2 }],
  ['Spider, 4 suits', 'spider', { suits: 4 }],
  ['Pyramid', 'pyramid', {}],
  ['TriPeaks', 'tripeaks', {}],
  ['Golf', 'golf', {}],
];

/** Finds a challenge for each seed, and lets the simulated player try it. */
export async function tryChallenges(name, rules, difficulty, { seeds, plays }) {
  const engine = await import(`../src/games/${name}/engine/index.js`);
  const { findChallenge } = await import(`../src/games/${name}/solver/index.js`);
  const random = seededRandom('challenges');
  const rows = [];
  for (let index = 1; index <= seeds; index++) {
    const start = cpuMs();
    const found = await findChallenge({ ...rules, seed: `${difficulty} ${index}`, difficulty });
    const ms = cpuMs() - start;
    const results = Array.from({ length: plays }, () =>
      meetsChallenge(PLAYERS[name], engine, { ...rules, ...found }, random),
    );
    rows.push({ ...found, ms, met: sum(results) / plays });
  }
  return rows;
}

export async function benchChallenges({ quick }) {
  const table = [];
  for (const [title, name, rules] of RULE_SETS) {
    const row = { Rules: title };
    const all = [];
    for (const difficulty of DIFFICULTY_LEVELS) {
      const rows = await tryChallenges(name, rules, difficulty, SIZES[quick ? 'quick' : 'full']);
      row[difficulty] = `${Math.round((100 * sum(rows.map(({ met }) => met))) / rows.length)}%`;
      all.push(...rows);
    }
    const at = (field, shares) =>
      shares
        .map((share) =>
          figure(
            quantile(
              all.map((found) => found[field]),
              share,
            ),
          ),
        )
        .join(' / ');
    table.push({
      ...row,
      'Move limit, median': at('maxMoves', [0.5]),
      'ms: median / p90 / most': at('ms', [0.5, 0.9, 1]),
    });
  }
  printTable('## Challenges that a simulated player meets', table);
}
