import type { Card } from '../../../core/cards.js';
import { seededRandom } from '../../../core/random.js';
import type { Work } from '../../../core/slices.js';
import type { Position } from '../engine/position.js';
import { Player } from './fair-player.js';
import { findReach } from './fair-table.js';
import { reshuffle, setUp } from './fair-worlds.js';
import type { StockRules } from './layout.js';
import { idOf, type Step } from './steps.js';

const MAX_PLAYOUTS = 1500;
/**
 * With few passes, wins are rare, so it takes more playouts to tell plans apart. Each playout is also
 * quicker.
 */
const EFFORT_WITH_FEW_PASSES = 2;
/** Far more turns than a game takes. It stops a game in which cards go home and come back for ever. */
const MAX_TURNS = 150;
const TURNS_BETWEEN_PAUSES = 8;
const SHUFFLES_BETWEEN_CUTS = 12;

// A win scores 1. A near miss also scores a little, because the hints play better than `Player` does.
const NEAR_MISS = 0.3;
const EACH_CARD_NOT_FREED = 0.82;
/** Among plans that do equally well, the shortest looks the most sensible. */
const EACH_STEP = -0.001;

const STANDARD_ERRORS = 1.5;
/** Added to the squared differences, because plans that have scored the same so far may still differ. */
const DOUBT = 0.2;
/** A gain in the mean score too small to be worth more playouts. */
const SLIGHT_GAIN = 0.005;

interface Entrant {
  readonly plan: Step[];
  /** The plan's score in each shuffle so far. */
  readonly scores: number[];
  total: number;
}

function mayOvertake({ scores, total }: Entrant, leader: Entrant, effort: number): boolean {
  const squares = scores.reduce((sum, score, shuffle) => sum + (score - leader.scores[shuffle]) ** 2, DOUBT);
  return total - leader.total + STANDARD_ERRORS * Math.sqrt(squares) > (SLIGHT_GAIN / effort) * scores.length;
}

/**
 * Finds the plan that does best when the game is played out on shuffles of the unseen cards. All plans get
 * the same shuffles. A plan that falls behind drops out, so the playouts are spent on the close choices.
 */
export function* bestPlan(
  position: Position,
  rules: StockRules,
  unseen: Card[],
  plans: Step[][],
): Work<Step[]> {
  const random = seededRandom(JSON.stringify(position));
  const [start, world] = setUp(position, rules);
  const cards = unseen.map(idOf);
  const player = new Player(world);
  const effort = world.limited ? EFFORT_WITH_FEW_PASSES : 1;
  let entrants = plans.map((plan): Entrant => ({ plan, scores: [], total: 0 }));

  for (let shuffles = 1, playouts = 0; ; shuffles++) {
    reshuffle(world, cards, random);
    findReach(start, world);
    for (const entrant of entrants) {
      player.begin(start, entrant.plan);
      for (let turn = 0; turn < MAX_TURNS && player.takeTurn(); turn++)
        if (turn % TURNS_BETWEEN_PAUSES === 0) yield TURNS_BETWEEN_PAUSES;
      const left = player.cardsToFree();
      const score = (left ? NEAR_MISS * EACH_CARD_NOT_FREED ** left : 1) + EACH_STEP * entrant.plan.length;
      entrant.scores.push(score);
      entrant.total += score;
      playouts++;
    }
    yield 0;
    if (shuffles % SHUFFLES_BETWEEN_CUTS) continue;
    const leader = entrants.reduce((best, other) => (other.total > best.total ? other : best));
    entrants = entrants.filter((entrant) => entrant === leader || mayOvertake(entrant, leader, effort));
    if (entrants.length < 2 || playouts >= MAX_PLAYOUTS * effort) return leader.plan;
  }
}
