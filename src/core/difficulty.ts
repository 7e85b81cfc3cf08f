import { parseChoice } from './choices.js';
import { dayNumber } from './day.js';

/** The difficulties, easiest first. Only a deal that is proved winnable has a difficulty. */
export const DIFFICULTY_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export const DIFFICULTIES = ['any', ...DIFFICULTY_LEVELS] as const;

export type DifficultyLevel = (typeof DIFFICULTY_LEVELS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

export const isDifficultyLevel = (value: unknown): value is DifficultyLevel =>
  DIFFICULTY_LEVELS.includes(value as DifficultyLevel);

export const parseDifficulty = (value: unknown): Difficulty => parseChoice('difficulty', DIFFICULTIES, value);

/**
 * The difficulty of a game's daily challenge. Each game goes through the four levels in four days, and the letters of
 * its name decide where it starts. The six built-in games cover all four levels on every day. This must not change.
 */
export function dailyDifficulty(gameName: string, day: string): DifficultyLevel {
  const offset = [...gameName].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return DIFFICULTY_LEVELS.at((dayNumber(day) + offset) % DIFFICULTY_LEVELS.length)!;
}
