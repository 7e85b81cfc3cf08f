import type { Card } from '../../../core/cards.js';
import type { Goal } from '../../../core/goal.js';
import type { Arrangement, Places } from '../places.js';

export const isGoalCard = (goal: Goal, card: Card): boolean => goal.kind !== 'rank' || card[0] === goal.rank;

/** The places that must be emptied for a goal: those with a card that it asks for, and all that lie on them. */
export function placesToClear({ covers }: Arrangement, places: Places, goal: Goal): Set<number> {
  const needed = new Set(places.flatMap((card, place) => (card && isGoalCard(goal, card) ? place : [])));
  for (const place of needed) {
    for (const cover of covers[place]) if (places[cover]) needed.add(cover);
  }
  return needed;
}
