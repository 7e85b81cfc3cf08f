// Graded deals: how long they take, and how players that the grader does not know fare on them.
import { DIFFICULTY_LEVELS } from '../src/core/difficulty.js';
import { seededRandom } from '../src/core/random.js';
import { Game } from '../src/games/klondike/engine/index.js';
import { parseRules } from '../src/games/klondike/engine/rules.js';
import { rate } from '../src/games/klondike/solver/index.js';
import { solver } from '../src/games/klondike/solver/solver.js';
import { measure, printTable, RULE_SETS, spread } from './solver-figures.js';
import { isWon, playOut, PLAYERS } from './solver-players.js';

/** The rules that leave the fewest deals winnable. */
const ONE_PASS_OF_THREES = { name: 'draw 3, 1 pass', draw: 3, passes: 1 };

function dealsPerGrade(rules, quick) {
  if (rules === ONE_PASS_OF_THREES) return quick ? 1 : 10;
  if (rules.passes === 'unlimited') return quick ? 10 : 200;
  return quick ? 2 : 50;
}

async function gradedDeal(rules, grade, number) {
  const { result: seed, ms } = measure(
    solver.firstWinnableSeed(`${grade} ${number}`, parseRules(rules), grade),
  );
  const game = Game.start({ ...rules, seed });
  const { difficulty } = await rate(game);
  if (!difficulty) throw new Error(`Seed "${seed}" is not proved winnable in ${rules.name}.`);
  return { game, ms, isOffGrade: difficulty !== grade };
}

function winRate(name, deals) {
  const won = deals.filter(({ game }) => isWon(playOut(PLAYERS[name], game, seededRandom(name + game.seed))));
  return `${((100 * won.length) / deals.length).toFixed(1)}%`;
}

export async function benchGrades({ quick }) {
  const rows = [];
  for (const rules of [...RULE_SETS, ONE_PASS_OF_THREES]) {
    for (const grade of DIFFICULTY_LEVELS) {
      const deals = [];
      while (deals.length < dealsPerGrade(rules, quick))
        deals.push(await gradedDeal(rules, grade, deals.length));
      rows.push({
        rules: rules.name,
        grade,
        deals: deals.length,
        'off grade': deals.filter((deal) => deal.isOffGrade).length,
        'ms: median / p90 / p99': spread(deals, 'ms'),
        ...Object.fromEntries(Object.keys(PLAYERS).map((name) => [name, winRate(name, deals)])),
      });
    }
  }
  printTable('Graded deals, and the wins of each simulated player', rows);
}
