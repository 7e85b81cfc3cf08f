import { rulesKey } from '../core/engine.js';
import { KlondikeError } from '../core/errors.js';
import type { Game } from '../games/klondike/engine/game.js';
import {
  cardRevealed,
  cardsMoved,
  formatMove,
  parseMove,
  type Move,
} from '../games/klondike/engine/moves.js';
import { parseRules, type Rules } from '../games/klondike/engine/rules.js';
import type { Hint } from '../games/klondike/solver/index.js';
import { Advisor } from './advisor.js';
import { finishingMove } from '../games/klondike/auto-moves.js';
import { Autoplay } from './autoplay.js';
import { Ticker } from './clock.js';
import { DEFAULT_CONFIG, type Config } from './option-table.js';
import { detailOf, type GameEvents, type Happening, type Report, type StartReason } from './events.js';
import type { Feats } from './statistics/bests.js';
import { pageKey } from './first-deal.js';
import type { Host } from './host.js';
import { afterReset, statsOf, type Stats } from './statistics/results.js';
import { Memory } from './storage/store.js';
import type { Round } from './round.js';
import { countLoss, countOpen, countWin } from './statistics/statistics.js';
import { settingsInForce, type Settings } from './settings.js';

/** The game in progress. Every move, whoever makes it, comes through here. */
export class Session {
  config: Config = DEFAULT_CONFIG;
  round: Round | null = null;
  /** A round that was left unwon. Undo brings it back until its successor gets a move. */
  displaced: Round | null = null;
  isPaused = false;
  /** How the win on the table compares with earlier games, if it was won here. */
  feats: Feats | null = null;
  /** The page key to save the clock under. Unset while the game on the table is another tab's doing. */
  savedUnder: string | undefined;

  readonly host: Host;
  readonly memory = new Memory();
  readonly autoplay = new Autoplay(this);
  readonly advisor = new Advisor(this);

  #isShown = false;

  readonly #ticker = new Ticker(() => {
    this.#post('tick', {});
    this.commit();
  });
  #told: { game?: Game; rest?: string } = {};

  constructor(host: Host) {
    this.host = host;
  }

  readonly report: Report = (code, message) => this.host.post({ name: 'error', detail: { code, message } });

  get settings(): Settings {
    return settingsInForce(this.config, this.memory.choices);
  }

  /** As the page sees them, with the usual number of passes filled in. */
  get publicSettings(): Settings {
    return { ...this.settings, passes: parseRules(this.wishes).passes };
  }

  /** The page's wishes, with the player's choices over them. */
  get wishes(): Config {
    return { ...this.config, ...this.settings };
  }

  get rules(): Rules {
    return this.round?.game.rules ?? parseRules(this.wishes);
  }

  get stats(): Stats {
    return statsOf(this.memory.ledger, rulesKey(this.rules));
  }

  get canUndo(): boolean {
    return !!this.round && (this.round.canUndo || !!this.displaced);
  }

  get canRedo(): boolean {
    return !!this.round?.canRedo;
  }

  get canFinish(): boolean {
    return !!this.round && !!finishingMove(this.round.game);
  }

  needRound(): Round {
    if (!this.round) throw new KlondikeError('no-game', 'no game has been dealt yet');
    return this.round;
  }

  /** Puts a round on the table, in place of the one that was there. */
  seat(round: Round, reason: StartReason): void {
    const leaving = this.round;
    if (leaving) leaving.clock.isRunning = false;
    if (leaving?.isInProgress && leaving.id !== round.id) {
      if (this.displaced) this.displaced.predecessor = null;
      leaving.predecessor = this.displaced;
      this.displaced = leaving;
    } else if (this.displaced?.id === round.id) this.displaced = this.displaced.predecessor;
    this.round = round;
    this.feats = null;
    this.savedUnder = undefined;
    this.#moveOn();
    this.autoplay.stop();
    if (reason !== 'resume') this.save();
    this.#post('start', { reason });
    this.commit();
  }

  /** The player's move. False when a listener refused it, or changed the game itself. */
  playMove(text: string): boolean {
    const round = this.needRound();
    const { game } = round;
    const next = game.play(text);
    const move = parseMove(text)!;
    const isAllowed = this.host.allows({ ...detailOf(round), move: formatMove(move) });
    if (!isAllowed || this.round !== round || round.game !== game) return false;
    void this.autoplay.start('routine');
    this.#advance(move, next, false, false);
    return true;
  }

  playAutomatic(move: Move, joinsLastStep: boolean): void {
    this.#advance(move, this.round!.game.play(formatMove(move)), true, joinsLastStep);
  }

  /** One step back, or back to `moveCount`. */
  undo(moveCount?: number): boolean {
    const { round } = this;
    if (!round || !this.canUndo) return false;
    if (!round.canUndo) {
      round.clock.isRunning = false;
      this.round = null;
      this.seat(this.displaced!, 'undo');
      return true;
    }
    this.autoplay.stop();
    const moves = round.undo(moveCount);
    this.#keep(round);
    this.#post('undo', { moves });
    this.commit();
    return true;
  }

  redo(): boolean {
    const { round } = this;
    if (!round?.canRedo) return false;
    const before = round.game;
    const moves = round.redo();
    if (!round.canRedo) void this.autoplay.start('routine');
    this.#keep(round);
    this.#post('redo', { moves });
    this.#conclude(round, before);
    return true;
  }

  /** Resolves with whether the game was played out. */
  async finish(): Promise<boolean> {
    const { round } = this;
    if (!round || !this.canFinish) return false;
    const stopped = this.autoplay.start('finish');
    this.setPaused(false);
    await stopped;
    return round.isWon;
  }

  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused && !!this.round && !this.round.isWon;
    this.commit();
  }

  /** The clock runs only while the table can be seen. */
  setShown(isShown: boolean): void {
    if (isShown === this.#isShown) return;
    this.#isShown = isShown;
    if (this.round?.isInProgress) this.commit();
  }

  noteHint({ move, reason }: Hint, isRepeat: boolean): void {
    if (!isRepeat) this.round!.hintsUsed++;
    this.save();
    this.#post('hint', { move, reason });
  }

  resetStats(): void {
    this.memory.updateLedger(afterReset);
    this.commit();
  }

  save(page = pageKey(this.config)): void {
    this.memory.saveTable(page, this.round!, this.displaced);
    this.savedUnder = page;
  }

  /** Ends every change: brings the clock and the automatic moves into line, then tells the page. */
  commit(): void {
    const { round } = this;
    this.autoplay.plan();
    if (round) {
      this.#runClock(round);
      const { game, score } = round;
      const { isPaused, canUndo, canRedo, settings, stats } = this;
      const rest = JSON.stringify([score, isPaused, canUndo, canRedo, settings, stats]);
      if (game !== this.#told.game || rest !== this.#told.rest) this.#post('change', {});
      this.#told = { game, rest };
    }
    this.host.settled();
  }

  #advance(move: Move, next: Game, auto: boolean, joinsLastStep: boolean): void {
    const round = this.round!;
    const before = round.game;
    const { position, rules } = before;
    round.advance(next, joinsLastStep);
    for (; this.displaced; this.displaced = this.displaced.predecessor)
      countLoss(this.memory, this.displaced);
    this.#keep(round);
    const cards = cardsMoved(position, rules, move);
    this.#post('move', { move: formatMove(move), cards, flipped: cardRevealed(position, move), auto });
    this.#conclude(round, before);
  }

  #moveOn(): void {
    this.isPaused = false;
    this.advisor.forget();
  }

  /** Counts and saves a round whose game has changed. */
  #keep(round: Round): void {
    this.#moveOn();
    if (round.isWon) {
      round.clock.isRunning = false;
      this.feats = countWin(this.memory, round);
    } else countOpen(this.memory, round);
    this.save();
  }

  #conclude(round: Round, before: Game): void {
    const { undosUsed, hintsUsed, game } = round;
    if (this.feats) this.#post('win', { undosUsed, hintsUsed, record: round.toRecord() });
    if (game.status === 'lost' && before.status !== 'lost') this.#post('lose', {});
    this.commit();
  }

  #runClock({ clock, isInProgress }: Round): void {
    const wasRunning = clock.isRunning;
    clock.isRunning = isInProgress && this.#isShown && !this.isPaused;
    if (wasRunning && !clock.isRunning && this.savedUnder) this.save(this.savedUnder);

    this.#ticker.follow(clock);
  }

  #post<Name extends keyof GameEvents>(name: Name, more: GameEvents[Name]): void {
    this.host.post({ name, detail: { ...detailOf(this.round!), ...more } } as Happening);
  }
}
