import type { ReactiveController, ReactiveElement } from 'lit';
import type { Effect } from '../../core/piles.js';
import { changesGame, type GameEvent } from '../../session/events.js';
import { windowOf } from '../page.js';

/**
 * Each note is `[pitch in hertz, start in seconds, length in seconds]`. A short note falls in pitch, so it sounds
 * like a tap on wood.
 */
const TUNES = {
  deal: [0, 1, 2, 3, 4, 5, 6].map((step) => [300 + step * 25, step * 0.07, 0.05]),
  draw: [[420, 0, 0.04]],
  place: [[240, 0, 0.07]],
  home: [
    [240, 0, 0.07],
    [880, 0.02, 0.2],
  ],
  streak: [[392, 0, 0.18]],
  cleared: [784, 988, 1175, 1568].map((pitch, step) => [pitch, 0.1 + step * 0.06, 0.3]),
  refuse: [[130, 0, 0.14]],
  win: [523, 659, 784, 1047, 1319].map((pitch, step) => [pitch, 0.25 + step * 0.11, 0.7]),
};

const VOLUME = 0.09;
const SILENCE = 0.001;
const MAX_TAP_SECONDS = 0.1;

type Tune = keyof typeof TUNES;

/** The pentatonic scale, in semitones. Each move of a streak plays the next note, and the last note repeats. */
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16, 19, 21, 24, 26, 28];

function tuneOfMove({ destination }: Effect): Tune {
  if (destination === 'foundation') return 'home';
  return destination === 'stock' || destination === 'waste' ? 'draw' : 'place';
}

function tuneFor({ name, detail }: GameEvent): Tune | undefined {
  if (name === 'win') return 'win';
  if (name === 'start' && !detail.moveCount) return 'deal';
  return changesGame(name) ? 'draw' : undefined;
}

/** Plays the sounds. They are synthesized, so that no audio file has to be downloaded. */
export class SoundController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isOn: () => boolean;
  #audio: AudioContext | undefined;
  /** The tunes that have just started. Ten cards that move at the same moment play one sound, not ten. */
  readonly #playing = new Set<Tune>();

  constructor(host: ReactiveElement, isOn: () => boolean) {
    this.#host = host;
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
    const { AudioContext, OscillatorNode, GainNode, navigator } = windowOf(this.#host);
    // Before the player's first gesture, a browser would queue the notes and play them all later.
    if (!AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    this.#audio ??= new AudioContext();
    const audio = this.#audio;
    audio.resume().catch(() => {});
    for (const [pitch, delay, length] of TUNES[tune] as [number, number, number][]) {
      const start = audio.currentTime + delay;
      const note = new OscillatorNode(audio, { type: 'triangle', detune: semitonesUp * 100 });
      const volume = new GainNode(audio);
      note.frequency.setValueAtTime(pitch, start);
      if (length < MAX_TAP_SECONDS) note.frequency.exponentialRampToValueAtTime(pitch / 3, start + length);
      volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENCE, start + length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + length);
    }
  }

  hostDisconnected(): void {
    this.#audio?.close().catch(() => {});
    this.#audio = undefined;
  }
}
