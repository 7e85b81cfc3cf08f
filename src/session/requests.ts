import type { Difficulty } from '../core/difficulty.js';
import { dealOfDay, hasDaily, type DealRequest } from './daily.js';
import type { Dealer } from './dealer.js';
import { changesGame, type GameEvent, type Notifier } from './events.js';
import type { GameSelector } from './game-selector.js';
import type { Gate } from './gate.js';
import type { SettingValue } from './option.js';
import type { Options } from './options.js';
import type { Round } from './round.js';
import type { Seating } from './seating.js';
import type { Session } from './session.js';
import { unfinishedOn } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';

interface Needs {
  readonly options: Options;
  readonly tables: SavedTables;
  readonly session: Session;
  readonly gate: Gate;
  readonly dealer: Dealer;
  readonly seating: Seating;
  readonly selector: GameSelector;
  readonly notifier: Notifier;
}

/** The player's ways to another game. Unlike the page's calls, each passes the gate. */
export class Requests {
  readonly #needs: Needs;
  #proposal: Round | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** The new game waits for an answer, since it would replace one that is out of sight. */
  get isAsking(): boolean {
    return !!this.#proposal;
  }

  /** New game, or a deal of the player's choice. */
  deal(request: DealRequest = {}): void {
    const { options, dealer, tables, session, notifier } = this.#needs;
    dealer.deal(request, (round) => {
      const own =
        round.day || session.tableId === options.ownTableId ? undefined : tables.get(options.ownTableId);
      const wouldReplace = own && unfinishedOn(own).some(({ stage }) => stage === 'begun');
      if (wouldReplace) this.#proposal = round;
      else this.#place(round);
      notifier.changed();
    });
  }

  /** New game at another grade, which then holds for the next ones too. */
  dealAt(difficulty: Difficulty): void {
    const { options, selector } = this.#needs;
    if (difficulty !== options.current.difficulty) selector.choose('difficulty', difficulty);
    this.deal();
  }

  /** A choice in Settings. A grade cannot apply to the same cards, so before the first move it deals others. */
  choose(name: string, value: SettingValue): void {
    const { options, session, selector } = this.#needs;
    const { round, tableId } = session;
    selector.choose(name, value);
    const isUntouched = tableId === options.ownTableId && !round?.isBegun && !round?.setupMoves;
    if (name === 'difficulty' && isUntouched) this.deal();
  }

  /** `replace` deals the new game after all, and `resume` goes to the one that it would have replaced. */
  answer(answer: 'replace' | 'resume' | 'stay'): void {
    const { options, selector, notifier } = this.#needs;
    const proposal = this.#proposal;
    this.#proposal = undefined;
    if (proposal && answer === 'replace') this.#place(proposal);
    if (proposal && answer === 'resume') selector.returnTo(options.ownTableId);
    notifier.changed();
  }

  restart(): void {
    const { session, gate, selector } = this.#needs;
    const { id } = session.needRound();
    // During the wait, another tab or device may put its own game on the table.
    gate.pass({ reason: 'restart' }, () => session.round?.id === id && selector.restart());
  }

  /** Resumes a day's game, or deals it. A server's deal for another day must have been begun, or come from the page. */
  playDay(day: string, onMissing = () => {}): void {
    const { options, tables, session, gate, dealer, seating } = this.#needs;
    if (session.round?.day === day) return;
    gate.pass({ reason: 'daily', day }, () => {
      if (seating.resumeDaily({ day })) return;
      const request = dealOfDay(options, day);
      // A page with no daily deal has named no cards, and a month can be completed only if each day can be won.
      const mustBeWinnable = !hasDaily(options.page);
      if (request) return dealer.deal({ ...request, mustBeWinnable }, (round) => seating.place(round));
      const played = tables.all.filter(({ round }) => round.record.day === day);
      const saved = played.find((table) => unfinishedOn(table).length) ?? played.at(0);
      if (!saved || !session.returnTo(saved)) onMissing();
    });
  }

  hear({ name }: GameEvent): void {
    if (changesGame(name)) this.#proposal = undefined;
  }

  #place(round: Round): void {
    const { gate, seating } = this.#needs;
    const { day } = round;
    gate.pass(day ? { reason: 'daily', day } : { reason: 'new' }, () => seating.place(round));
  }
}
