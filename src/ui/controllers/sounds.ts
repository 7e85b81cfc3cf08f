/** Each note is its pitch in hertz, its start and its length in seconds. Short ones fall, like a tap on wood. */
const TUNES = {
  deal: [0, 1, 2, 3, 4, 5, 6].map((step) => [300 + step * 25, step * 0.07, 0.05]),
  draw: [[420, 0, 0.04]],
  place: [[240, 0, 0.07]],
  home: [
    [240, 0, 0.07],
    [880, 0.02, 0.2],
  ],
  refuse: [[130, 0, 0.14]],
  win: [523, 659, 784, 1047, 1319].map((pitch, step) => [pitch, 0.25 + step * 0.11, 0.7]),
};

const LOUDNESS = 0.09;
const SILENCE = 0.001;
const LONGEST_TAP = 0.1;

export type Tune = keyof typeof TUNES;

/** Synthesized, so that nothing is fetched. */
export class Sounds {
  #audio: AudioContext | undefined;

  play(tune: Tune): void {
    // Before the visitor's first gesture, a browser would hold the notes and play them all later.
    if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.#audio ??= new AudioContext());
    audio.resume().catch(() => {});
    for (const [pitch, delay, length] of TUNES[tune] as [number, number, number][]) {
      const start = audio.currentTime + delay;
      const note = new OscillatorNode(audio, { type: 'triangle' });
      const volume = new GainNode(audio);
      note.frequency.setValueAtTime(pitch, start);
      if (length < LONGEST_TAP) note.frequency.exponentialRampToValueAtTime(pitch / 3, start + length);
      volume.gain.setValueAtTime(LOUDNESS, start).exponentialRampToValueAtTime(SILENCE, start + length);
      note.connect(volume).connect(audio.destination);
      note.start(start);
      note.stop(start + length);
    }
  }

  close(): void {
    this.#audio?.close().catch(() => {});
    this.#audio = undefined;
  }
}
