import { parseChoice } from './choices.js';

/** The difficulties, easiest first. Only a deal that is proved winnable has a difficulty. */
export const DIFFICULTY_LEVELS = ['easy', 'medium', 'hard', 'expert'] as const;

export const DIFFICULTIES = ['any', ...DIFFICULTY_LEVELS] as const;

export type DifficultyLevel = (typeof DIFFICULTY_LEVELS)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

export const isDifficultyLevel = (value: unknown): value is DifficultyLevel =>
  DIFFICULTY_LEVELS.includes(value as DifficultyLevel);

export const parseDifficulty = (value: unknown): Difficulty => parseChoice('difficulty', DIFFICULTIES, value);
