// All that goes into storage, and so all that must read the same in every release.
import type { Engine } from '../../core/engine.js';
import { isObject } from '../../core/errors.js';
import { readRecord, replay } from '../../core/record.js';
import type { OptionTable, SettingValue } from '../option.js';
import type { PlayedRecord } from '../round.js';
import { isDay } from '../statistics/days.js';
import { isCount, isFlag, isText, listOf, orNull, shaped, type Check } from './shapes.js';

/** The record runs on through the moves that redo can bring back. */
export interface SavedRound {
  readonly record: PlayedRecord;
  readonly moveCount: number;
  readonly redoStops: readonly number[];
  readonly automatic: readonly number[];
  readonly isBegun: boolean;
  readonly day: string | null;
}

export interface SavedTable {
  /** The page's rules and first deal when it was saved. */
  readonly page: string;
  readonly round: SavedRound;
  readonly displaced: SavedRound | null;
}

export interface SavedGames {
  /** Latest first. Pages that share a key but not their rules have one each. */
  readonly tables: readonly SavedTable[];
  /** Fingerprints of the links that have been opened. */
  readonly links: readonly string[];
}

/** The player's choices by name, each with the page's value at the time it was made. */
export type Choices = Readonly<Record<string, { value: SettingValue; page: SettingValue }>>;

const hasRoundShape = shaped({
  record: shaped({ id: isText, undosUsed: isCount, hintsUsed: isCount }),
  moveCount: isCount,
  redoStops: listOf(isCount),
  automatic: listOf(isCount),
  isBegun: isFlag,
  day: orNull(isDay),
});

/** The check throws when a record does not replay. */
export function savedGamesOf(engine: Engine): Check {
  const isSavedRound: Check = (value) => {
    if (!hasRoundShape(value)) return false;
    const { record, moveCount, redoStops } = value as SavedRound;
    const stops = [replay(engine, readRecord(engine, record)).moveCount + 1, ...redoStops, moveCount];
    return stops.every((stop, index) => !index || stop < stops[index - 1]);
  };
  return shaped({
    tables: listOf(shaped({ page: isText, round: isSavedRound, displaced: orNull(isSavedRound) })),
    links: listOf(isText),
  });
}

export const choicesFrom =
  (table: OptionTable): Check =>
  (choices) =>
    isObject(choices) &&
    Object.entries(choices).every(
      ([name, choice]) =>
        !!table[name]?.group &&
        isObject(choice) &&
        table[name].values!.includes(choice.value as SettingValue),
    );
