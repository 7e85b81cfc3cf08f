import type { ReactiveController, ReactiveElement } from 'lit';
import { OnDemand } from '../../core/on-demand.js';
import type { Effect } from '../../core/piles.js';
import { changesGame, type GameEvent } from '../../session/events.js';
import { windowOf } from '../page.js';
import type { Loader } from './loader.js';
import type { Tune } from './tunes.js';

const TUNES = new OnDemand('the sounds', () => import('./tunes.js'));

/** The pentatonic scale, in semitones. Each move of a streak plays the next note, and the last note repeats. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

function tuneOfMove({ destination }: Effect): Tune {
  if (destination === 'foundation') return 'home';
  return destination === 'stock' || destination === 'waste' ? 'draw' : 'place';
}

function tuneFor({ name, detail }: GameEvent): Tune | undefined {
  if (name === 'win' || (name === 'goal' && detail.goalStatus === 'met')) return 'win';
  if (name === 'start' && !detail.moveCount) return 'deal';
  return changesGame(name) ? 'draw' : undefined;
}

/** Decides which sounds to play. Their code is loaded when sound is switched on. */
export class SoundController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #loader: Loader;
  readonly #isOn: () => boolean;
  #wasOn = false;
  #audio: AudioContext | undefined;
  /** The tunes that have just started. Ten cards that move at the same moment play one sound, not ten. */
  readonly #playing = new Set<Tune>();

  constructor(host: ReactiveElement, loader: Loader, isOn: () => boolean) {
    this.#host = host;
    this.#loader = loader;
    this.#isOn = isOn;
    host.addController(this);
  }

  handle(event: GameEvent): void {
    const tune = tuneFor(event);
    if (event.effect) this.playMove(event.effect);
    else if (tune) this.play(tune);
  }

  playMove(effect: Effect): void {
    const { streak, isClearing } = effect;
    this.play(tuneOfMove(effect));
    if (streak) this.play('streak', SCALE[Math.min(streak, SCALE.length) - 1]);
    if (isClearing) this.play('cleared');
  }

  play(tune: Tune, semitonesUp = 0): void {
    if (!this.#isOn() || !this.#host.isConnected || this.#playing.has(tune)) return;
    this.#playing.add(tune);
    queueMicrotask(() => this.#playing.delete(tune));
    const page = windowOf(this.#host);
    const { AudioContext, navigator } = page;
    // Before the player's first gesture, a browser would queue the notes and play them all later.
    if (!AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    audio.resume().catch(() => {});
    if (TUNES.module) return TUNES.module.playTune(page, audio, tune, semitonesUp);
    // A failure was reported when sound was switched on, and is not reported again at every move.
    TUNES.load().then(
      ({ playTune }) => audio === this.#audio && playTune(page, audio, tune, semitonesUp),
      () => {},
    );
  }

  hostUpdated(): void {
    const isOn = this.#isOn();
    if (isOn && !this.#wasOn && !TUNES.module) this.#loader.load(TUNES);
    this.#wasOn = isOn;
  }

  hostDisconnected(): void {
    this.#audio?.close().catch(() => {});
    this.#audio = undefined;
  }
}
