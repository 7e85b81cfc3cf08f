import type { Difficulty } from '../core/difficulty.js';
import { dealOfDay, hasDaily, type DealRequest } from './daily.js';
import type { Dealer } from './dealer.js';
import { changesGame, type GameEvent, type Notifier } from './events.js';
import type { GameSelector } from './game-selector.js';
import type { Gate } from './gate.js';
import type { SettingValue } from './option.js';
import type { Options } from './options.js';
import type { Attempt } from './attempt.js';
import type { Seating } from './seating.js';
import type { Session } from './session.js';
import { unfinishedIn } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';

interface Dependencies {
  readonly options: Options;
  readonly slots: SavedSlots;
  readonly session: Session;
  readonly gate: Gate;
  readonly dealer: Dealer;
  readonly seating: Seating;
  readonly selector: GameSelector;
  readonly notifier: Notifier;
}

/** The player's ways to another game. Unlike the page's calls, each passes the gate. */
export class Requests {
  readonly #deps: Dependencies;
  #proposal: Attempt | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** The new game waits for an answer, since it would replace one that is out of sight. */
  get isAsking(): boolean {
    return !!this.#proposal;
  }

  /** New game, or a deal of the player's choice. */
  deal(request: DealRequest = {}): void {
    const { options, dealer, slots, session, notifier } = this.#deps;
    dealer.deal(request, (attempt) => {
      const own =
        attempt.day || session.slotId === options.ownSlotId ? undefined : slots.get(options.ownSlotId);
      const wouldReplace = own && unfinishedIn(own).some(({ stage }) => stage === 'begun');
      if (wouldReplace) this.#proposal = attempt;
      else this.#place(attempt);
      notifier.changed();
    });
  }

  /** New game at another grade, which then holds for the next ones too. */
  dealAt(difficulty: Difficulty): void {
    const { options, selector } = this.#deps;
    if (difficulty !== options.current.difficulty) selector.choose('difficulty', difficulty);
    this.deal();
  }

  /** A choice in Settings. A grade cannot apply to the same cards, so before the first move it deals others. */
  choose(name: string, value: SettingValue): void {
    const { options, session, selector } = this.#deps;
    const { attempt, slotId } = session;
    selector.choose(name, value);
    const isUntouched = slotId === options.ownSlotId && !attempt?.isBegun && !attempt?.setupMoves;
    if (name === 'difficulty' && isUntouched) this.deal();
  }

  /** `replace` deals the new game after all, and `resume` goes to the one that it would have replaced. */
  answer(answer: 'replace' | 'resume' | 'stay'): void {
    const { options, selector, notifier } = this.#deps;
    const proposal = this.#proposal;
    this.#proposal = undefined;
    if (proposal && answer === 'replace') this.#place(proposal);
    if (proposal && answer === 'resume') selector.returnTo(options.ownSlotId);
    notifier.changed();
  }

  restart(): void {
    const { session, gate, selector } = this.#deps;
    const { id } = session.requireAttempt();
    // During the wait, another tab or device may put its own game on the table.
    gate.pass({ reason: 'restart' }, () => session.attempt?.id === id && selector.restart());
  }

  /** Resumes a day's game, or deals it. A server's deal for another day must have been begun, or come from the page. */
  playDay(day: string, onMissing = () => {}): void {
    const { options, slots, session, gate, dealer, seating } = this.#deps;
    if (session.attempt?.day === day) return;
    gate.pass({ reason: 'daily', day }, () => {
      if (seating.resumeDaily({ day })) return;
      const request = dealOfDay(options, day);
      // A page with no daily deal has named no cards, and a month can be completed only if each day can be won.
      const mustBeWinnable = !hasDaily(options.page);
      if (request) return dealer.deal({ ...request, mustBeWinnable }, (attempt) => seating.place(attempt));
      const played = slots.all.filter(({ round: attempt }) => attempt.record.day === day);
      const saved = played.find((slot) => unfinishedIn(slot).length) ?? played.at(0);
      if (!saved || !session.returnTo(saved)) onMissing();
    });
  }

  handle({ name }: GameEvent): void {
    if (changesGame(name)) this.#proposal = undefined;
  }

  #place(attempt: Attempt): void {
    const { gate, seating } = this.#deps;
    const { day } = attempt;
    gate.pass(day ? { reason: 'daily', day } : { reason: 'new' }, () => seating.place(attempt));
  }
}
