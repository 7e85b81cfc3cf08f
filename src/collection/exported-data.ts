// The data of a whole collection as it travels between devices. See src/session/storage/README.md.
import { isObject, quote } from '../core/errors.js';
import { isText } from '../session/storage/shapes.js';
import {
  badData,
  checkFormat,
  MAX_CHARACTERS,
  parseData,
  type ExportedData,
} from '../session/storage/exported-data.js';
import { ACHIEVEMENT_IDS, type AchievementId } from './achievements.js';

const FORMAT = 'solitaire-data';
const VERSION = 1;

/** Plain JSON for `importData`. */
export interface CollectionData extends ExportedData {
  readonly achievements: readonly AchievementId[];
  /** What each game's own `exportData` returns, by the name of the game. A game without data is left out. */
  readonly games: Readonly<Record<string, ExportedData>>;
}

type Contents = Pick<CollectionData, 'achievements' | 'games'>;

export const writeData = ({ achievements, games }: Contents): CollectionData =>
  structuredClone({ format: FORMAT, version: VERSION, achievements, games });

/**
 * Reads a collection's data, or the data of one of its games. Each game checks its own part later. An achievement
 * that this release does not know is left out.
 */
export function readData(given: unknown, gameNames: readonly string[]): Contents {
  const data = parseData(given, MAX_CHARACTERS * gameNames.length);
  const single = gameNames.find((name) => data.format === `${name}-data`);
  if (single) return { achievements: [], games: { [single]: data as unknown as ExportedData } };

  checkFormat(data, FORMAT, VERSION);
  const { achievements, games } = data;
  if (!Array.isArray(achievements) || !achievements.every(isText))
    throw badData(`the data's achievements are a list of texts, not ${quote(achievements)}`);
  if (!isObject(games)) throw badData(`the data's games are an object, not ${quote(games)}`);
  const stranger = Object.keys(games).find((name) => !gameNames.includes(name));
  if (stranger !== undefined)
    throw badData(`the data has the game ${quote(stranger)}, but this collection does not`);
  return {
    achievements: ACHIEVEMENT_IDS.filter((id) => achievements.includes(id)),
    games: games as Contents['games'],
  };
}
