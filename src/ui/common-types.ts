// The types that every game's element entry exports.
export type { PluralText } from '../locales/texts.js';
export type { Daily } from '../session/statistics/days.js';
export type { Stats } from '../session/statistics/stats.js';
export type { ExportedData } from '../session/storage/exported-data.js';
