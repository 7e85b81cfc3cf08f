import type { DifficultyLevel } from '../core/difficulty.js';
import type { Model } from './model.js';
import { OpenSlot } from './open-slot.js';
import { isPageSlot } from './slot-ids.js';
import { unfinishedIn } from './storage/format.js';
import { isStale } from './storage/merged-slots.js';

type Dependencies = Pick<Model, 'options' | 'store' | 'session'>;

/** An unfinished game in a slot that is not open. */
export interface UnfinishedGame {
  readonly slotId: string;
  readonly seed: string | null;
  readonly day: string | null;
  readonly rules: object;
  readonly difficulty: DifficultyLevel | null;
  readonly moveCount: number;
  readonly isChallenge: boolean;
  readonly hasRival: boolean;
}

/** Latest first. */
export const unfinishedGames = ({ store, session }: Dependencies): UnfinishedGame[] =>
  store.slots.all.flatMap((slot) => {
    if (slot.id === session.slotId) return [];
    const attempt = unfinishedIn(slot).find((saved) => !isStale(saved, store.results));
    if (!attempt) return [];
    const { record, moveCount, rival } = attempt;
    const { seed, rules, day = null, difficulty = null } = record;
    return {
      slotId: slot.id,
      seed,
      day,
      rules,
      difficulty,
      moveCount,
      isChallenge: !!record.goal,
      hasRival: !!rival,
    };
  });

/** The game that "Back to your game" leads to. The games of other pages on the same key are left to those pages. */
export function gameToGoBackTo(deps: Dependencies): UnfinishedGame | undefined {
  const { options, store, session } = deps;
  const pageOf = (id: string | undefined) => store.slots.all.find((slot) => slot.id === id)?.page;
  // Until the first move, the game played last is offered: the page may have changed its attributes since.
  const isFirstVisit = pageOf(session.slotId) === undefined;
  const isEarlierGameOfThisPage = (id: string) =>
    session.hasOpened(id) || pageOf(id) === null || (isFirstVisit && id === store.lastPlayedId);
  return unfinishedGames(deps).find(
    ({ slotId: id }) =>
      !isPageSlot(id) ||
      id === options.ownSlotId ||
      (!!options.page.storageKey && isEarlierGameOfThisPage(id)),
  );
}

/** Counts the game in another slot as lost. The slot keeps its cards, so that a day or a link can be tried again. */
export function giveUp(model: Model, slotId: string): void {
  const { store, statistics, switcher, notifier } = model;
  const saved = store.slots.get(slotId);
  const slot = saved && OpenSlot.from(model, saved);
  if (!slot) return notifier.changed();
  // A game that was finishing by itself is as good as won, and opening it wins it.
  if (slot.attempt.isFinishing) return void switcher.switchTo({ type: 'slot', slotId });
  slot.replace(slot.attempt.restarted());
  for (const attempt of slot.takeReplaced()) statistics.countLoss(attempt);
  slot.save();
  notifier.changed();
}
