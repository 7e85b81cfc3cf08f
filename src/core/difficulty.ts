import { parseChoice } from './choices.js';

/** The difficulties, easiest first. Only a deal that is proved winnable has a difficulty. */
export const GRADES = ['easy', 'medium', 'hard', 'expert'] as const;

export const DIFFICULTIES = ['any', ...GRADES] as const;

export type Grade = (typeof GRADES)[number];
export type Difficulty = (typeof DIFFICULTIES)[number];

export const isGrade = (value: unknown): value is Grade => GRADES.includes(value as Grade);

export const parseDifficulty = (value: unknown): Difficulty => parseChoice('difficulty', DIFFICULTIES, value);
