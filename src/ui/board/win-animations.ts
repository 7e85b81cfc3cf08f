import { Cascade } from './cascade.js';
import { wheel } from './wheel.js';
import type { WinAnimation, WonTable } from './win-animation.js';

const cascade = (won: WonTable): WinAnimation => new Cascade(won);

/** Each win plays the next animation in this list, and then the list repeats. */
export const ANIMATIONS = [cascade, wheel, cascade];
