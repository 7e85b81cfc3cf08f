import type { CardGame } from '../core/game.js';
import { effectOfLastMove } from '../core/piles.js';
import { allowsAutoMoves, finishingMoveIn } from './challenge.js';
import type { GameEvent } from './events.js';
import type { Host } from './host.js';
import type { Model } from './model.js';

type Dependencies = Pick<Model, 'variant' | 'options' | 'session' | 'scenes'> & Pick<Host, 'moveMs'>;

/** `routine` is the automatic moves that follow any move. `finish` is a finish that was asked for. */
type Task = 'routine' | 'finish';

/** The wait before a move, as a share of the time that a card takes to fly. */
const PACE = { first: 1, home: 0.35, other: 0.2 };

/** A finish that pauses this long has been abandoned. Timers in a hidden tab can take a second. */
const STALL_MS = 1500;

/** Makes the automatic moves, one in each task. Each move is chosen from the current position. */
export class Autoplay {
  readonly #deps: Dependencies;
  #task: Task | null = null;
  #movesMade = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #onStop: (() => void)[] = [];

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get isRunning(): boolean {
    return !!this.#task;
  }

  get canFinish(): boolean {
    const { variant, session } = this.#deps;
    return !!session.attempt && !!finishingMoveIn(variant, session.attempt);
  }

  /** Resolves when the moves stop, for whatever reason, with whether the game is won. */
  async finish(): Promise<boolean> {
    const { session, scenes } = this.#deps;
    const { attempt } = session;
    if (!attempt || !this.canFinish) return false;
    scenes.close();
    this.#start('finish');
    const stopped = new Promise<void>((resolve) => this.#onStop.push(resolve));
    session.setPaused(false);
    await stopped;
    return attempt.isWon;
  }

  /** Plays every safe card to the foundations as one undo step. The host page may refuse these moves. */
  playSafeCards(): void {
    const { variant, session } = this.#deps;
    const { attempt } = session;
    for (let joinsLastStep = false; attempt && session.attempt === attempt; joinsLastStep = true) {
      const move = variant.safeMove?.(attempt.game);
      if (!move || !session.playMove(move, { joinsLastStep })) return;
      // A listener has undone the move, so the loop would never end.
      if (attempt.game.lastMove !== move) return;
      if (attempt.challenge && attempt.status !== 'playing') return;
    }
  }

  stop(): void {
    this.#hold();
    this.#task = null;
    for (const resolve of this.#onStop.splice(0)) resolve();
  }

  /** Automatic moves follow the player's move or the last redo, never a deal or an undo. */
  handle({ name, detail }: GameEvent): void {
    const { session } = this.#deps;
    if (name === 'start' || name === 'undo') this.stop();
    if ((name === 'move' && !detail.auto) || (name === 'redo' && !session.canRedo)) this.#start('routine');
  }

  /** Sets the timer for the next move, if there is one. Called at the end of every change. */
  update(): void {
    const { session, scenes, moveMs } = this.#deps;
    const move = this.#nextMove();
    if (this.#task) session.setFinishing(!!move && this.canFinish);
    if (!move) return this.#rest();
    if (session.isPaused || scenes.current) return this.#hold();
    this.#timer ??= setTimeout(() => this.#play(), this.#paceBefore(session.game!, move) * moveMs());
  }

  /** Takes over a finish that was left halfway, by another tab or when the element was removed. */
  #rest(): void {
    const { attempt, isShown, isPaused } = this.#deps.session;
    this.stop();
    if (attempt?.isFinishing && isShown && !isPaused)
      this.#timer = setTimeout(() => void this.finish(), STALL_MS);
  }

  #start(task: Task): void {
    this.#hold();
    this.#task = task;
    this.#movesMade = 0;
  }

  #paceBefore(game: CardGame, move: string): number {
    if (!this.#movesMade) return PACE.first;
    const { destination } = effectOfLastMove(this.#deps.variant, game.play(move));
    return destination === 'foundation' ? PACE.home : PACE.other;
  }

  #play(): void {
    const { session } = this.#deps;
    // A finish that was asked for is a separate undo step.
    const joinsLastStep = this.#movesMade > 0 || this.#task === 'routine';
    this.#hold();
    this.#movesMade++;
    session.playAutomatic(this.#nextMove()!, { joinsLastStep });
  }

  #nextMove(): string | undefined {
    const { variant, options, session } = this.#deps;
    const { attempt } = session;
    if (!attempt || !this.#task) return undefined;
    if (this.#task === 'finish') return finishingMoveIn(variant, attempt);
    return allowsAutoMoves(attempt) ? variant.autoMove?.(attempt.game, options.current) : undefined;
  }

  #hold(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
