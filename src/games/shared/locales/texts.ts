import type { Translation } from '../../../locales/texts.js';
import type { quick, sequence } from './en.js';

export type QuickTexts = Translation<typeof quick>;
export type SequenceTexts = Translation<typeof sequence>;
