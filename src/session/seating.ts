import { rulesKey } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import { dealsByDate, firstDealOf, type DealRequest } from './daily.js';
import type { Dealer } from './dealer.js';
import type { Options } from './options.js';
import type { Attempt } from './attempt.js';
import type { Session } from './session.js';
import { unfinishedIn, type SavedSlot } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';
import { dealSlotId } from './slot-ids.js';

interface Dependencies {
  readonly variant: Variant;
  readonly options: Options;
  readonly slots: SavedSlots;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly dayOf: (game: CardGame) => string | null;
}

/** Knows which table a deal belongs on, and whether a game is there already. */
export class Seating {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  slotIdOf(attempt: Attempt): string {
    return attempt.day ? dealSlotId(attempt.toRecord()) : this.#deps.options.ownSlotId;
  }

  /** The game that a new deal leads back to: that of a daily deal, from any other table. */
  waitingFor(attempt: Attempt): SavedSlot | undefined {
    const { slots, session } = this.#deps;
    const id = this.slotIdOf(attempt);
    return attempt.day && id !== session.slotId ? slots.get(id) : undefined;
  }

  /** Goes to a saved game, or else puts the round on its table. */
  resumeOrSeat(saved: SavedSlot | undefined, attempt: Attempt, slotId = this.slotIdOf(attempt)): void {
    if (!this.#resume(saved)) this.#deps.session.seat(slotId, attempt, 'new');
  }

  /** A deal that the player has asked for. */
  place(attempt: Attempt): void {
    this.resumeOrSeat(this.waitingFor(attempt), attempt);
  }

  /** The stored game for the page's attributes, or else their deal. */
  resumeFirstDeal(): void {
    const { options, slots, dealer } = this.#deps;
    const request = firstDealOf(options);
    if (this.#isDaily(request) ? this.resumeDaily(request) : this.#resume(slots.get(options.ownSlotId)))
      return;
    dealer.deal(request, (attempt) => this.resumeOrSeat(slots.get(this.slotIdOf(attempt)), attempt));
  }

  /** The page's game of a day is found whatever rules the player has chosen since, and with no search. */
  resumeDaily({ day }: DealRequest): boolean {
    const { variant, options, slots } = this.#deps;
    if (!dealsByDate(options.page)) return false;
    // Version 1 did not say which page had dealt a day, so its rules must tell.
    const ownRules = [variant.parseRules(options.page), options.rules].map(rulesKey);
    const isOurs = ({ page, round: attempt }: SavedSlot) =>
      page === null ? ownRules.includes(rulesKey(attempt.record.rules)) : page === options.pageKey;
    const played = slots.all.filter((slot) => slot.round.record.day === day && isOurs(slot));
    return this.#resume(played.find((slot) => unfinishedIn(slot).length) ?? played[0]);
  }

  /** False when there is no game to go to. A page that opens finds a table just as it was. */
  #resume(saved: SavedSlot | undefined): boolean {
    const { session, dealer } = this.#deps;
    if (!saved) return false;
    if (saved.id !== session.slotId) return session.attempt ? session.returnTo(saved) : session.resume(saved);
    dealer.callOff();
    session.follow();
    return true;
  }

  #isDaily({ seed, deal, day }: DealRequest): boolean {
    const { variant, options, dayOf } = this.#deps;
    return !!day || (!deal && !!seed && !!dayOf(variant.start({ ...options.rules, seed })));
  }
}
