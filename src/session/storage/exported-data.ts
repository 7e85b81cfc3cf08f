// A player's data as it travels between devices. See src/session/storage/README.md.
import type { Engine } from '../../core/engine.js';
import { isObject, KlondikeError, quote } from '../../core/errors.js';
import { Attempt } from '../attempt.js';
import { isDeviceId, isLog, type Logs } from '../statistics/logs.js';
import { byContents } from './canonical.js';
import { isSavedSlot, type SavedSlot } from './format.js';
import { keptSlots, MAX_SLOTS } from './merged-slots.js';
import type { Choices } from './saved-choices.js';
import { faultIn } from './shapes.js';
import type { Store } from './store.js';

const VERSION = 1;
export const MAX_CHARACTERS = 2_000_000;

/** Plain JSON for `importData`. These are the only two keys that a page should read. */
export interface ExportedData {
  readonly format: string;
  readonly version: number;
}

export interface Contents {
  /** The save slots. */
  readonly tables: readonly SavedSlot[];
  readonly choices: Choices;
  readonly results: Logs;
}

const formatOf = ({ name }: Engine) => `${name}-data`;

export const badData = (cause: string) => new KlondikeError('bad-data', cause);

const inField = (path: readonly string[]) => (path.length ? ` in the field ${quote(path.join('.'))}` : '');

/** Only this device may complete an automatic finish. Another one would report the same win again. */
const withoutFinish = (slot: SavedSlot): SavedSlot =>
  slot.round.stage === 'finishing' ? { ...slot, round: { ...slot.round, stage: 'begun' } } : slot;

/** Returns a copy, which the caller may change. It is never too large for `readData`. */
export function writeData(engine: Engine, { tables, choices, results }: Contents): ExportedData {
  const data = { format: formatOf(engine), version: VERSION, tables: [], choices, results };
  const slots = keptSlots(tables, MAX_CHARACTERS - JSON.stringify(data).length).map(withoutFinish);
  return JSON.parse(JSON.stringify({ ...data, tables: slots })) as ExportedData;
}

/** An object is turned into text first, so that it has the same size limit and shares nothing with the caller. */
export function parseData(given: unknown, maxCharacters: number): Record<string, unknown> {
  try {
    const text = typeof given === 'string' ? given : (JSON.stringify(given) ?? 'null');
    if (text.length > maxCharacters)
      throw new KlondikeError(
        'too-large',
        `the data is over ${maxCharacters.toLocaleString('en')} characters`,
      );
    const data: unknown = JSON.parse(text.trim());
    if (!isObject(data)) throw badData(`the data is an object, not ${quote(data)}`);
    return data;
  } catch (error) {
    throw error instanceof KlondikeError
      ? error
      : badData(`the data is not JSON: ${(error as Error).message}`);
  }
}

export function checkFormat(
  { format, version }: Record<string, unknown>,
  wanted: string,
  known: number,
): void {
  if (format !== wanted) throw badData(`the data's format is "${wanted}", not ${quote(format)}`);
  if (version === known) return;
  const fault = typeof version === 'number' && version > known ? 'needs a newer release' : 'is not known';
  throw badData(`data version ${quote(version)} ${fault}; this one reads version ${known}`);
}

function checkSlot(engine: Engine, { slots }: Store, given: unknown, index: number): void {
  const slot = given as SavedSlot;
  const damaged = (path: readonly string[]) => badData(`table ${index + 1} is damaged${inField(path)}`);
  if (!isSavedSlot(given)) throw damaged(faultIn(isSavedSlot, given));
  if (!/^[a-z\d-]{1,40}$/.test(slot.id)) throw damaged(['id']);
  // Replaying is the slow part, and most slots are here already.
  if (!byContents(slot, slots.get(slot.id) ?? {})) return;
  try {
    for (const attempt of [slot.round, ...slot.displaced]) Attempt.fromSaved(engine, attempt);
  } catch (error) {
    throw badData(`the game on table ${index + 1} does not replay: ${(error as Error).message}`);
  }
}

/** Throws an error that names the fault, unless all the data is valid. Unknown settings are let through. */
export function readData(engine: Engine, store: Store, given: unknown): Contents {
  const data = parseData(given, MAX_CHARACTERS);
  checkFormat(data, formatOf(engine), VERSION);
  const { tables, choices, results } = data;
  if (!Array.isArray(tables)) throw badData(`the data's tables are a list, not ${quote(tables)}`);
  if (tables.length > MAX_SLOTS)
    throw badData(`the data has ${tables.length} tables, and may have ${MAX_SLOTS}`);
  if (!isObject(choices)) throw badData(`the data's choices are an object, not ${quote(choices)}`);
  if (!isObject(results)) throw badData(`the data's results are an object, not ${quote(results)}`);

  for (const [key, choice] of Object.entries(choices)) {
    if (store.choices.isKnown(key) && !store.choices.isValid(key, choice))
      throw badData(`the choice ${quote(key)} is damaged`);
  }
  for (const [id, log] of Object.entries(results)) {
    if (!isDeviceId(id) || !isLog(log))
      throw badData(`the results of device ${quote(id)} are damaged${inField(faultIn(isLog, log))}`);
  }
  tables.forEach((slot, index) => checkSlot(engine, store, slot, index));
  return { tables, choices, results } as Contents;
}
