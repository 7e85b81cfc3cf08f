// The sounds. They are synthesized, so that no audio file has to be downloaded.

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

export type Tune = keyof typeof TUNES;

export function playTune(
  page: typeof globalThis,
  audio: AudioContext,
  tune: Tune,
  semitonesUp: number,
): void {
  const { OscillatorNode, GainNode } = page;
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
