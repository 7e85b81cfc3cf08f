// All that a visitor has, as it travels between devices. See docs/formats.md.
import type { Engine } from '../../core/engine.js';
import { isObject, KlondikeError, quote } from '../../core/errors.js';
import { Attempt } from '../attempt.js';
import { isLog, type Logs } from '../statistics/logs.js';
import { byContents } from './canonical.js';
import { isSavedSlot, type SavedSlot } from './format.js';
import { SLOTS_KEPT } from './merged-slots.js';
import { isDeviceId } from './other-devices.js';
import type { SavedChoice, SavedChoices } from './saved-choices.js';
import type { SavedSlots } from './saved-slots.js';

const VERSION = 1;
const MOST_CHARACTERS = 2_000_000;

/** Plain JSON for `importData`. Only these two keys are for a page to read. */
export interface ExportedData {
  readonly format: string;
  readonly version: number;
}

export interface Contents {
  readonly tables: readonly SavedSlot[];
  readonly choices: Readonly<Record<string, SavedChoice>>;
  readonly results: Logs;
}

interface Known {
  readonly engine: Engine;
  readonly slots: SavedSlots;
  readonly choices: SavedChoices;
}

const formatOf = ({ name }: Engine) => `${name}-data`;

const badData = (cause: string) => new KlondikeError('bad-data', cause);

/** A copy, which its receiver may change. */
export const writeData = (engine: Engine, contents: Contents): ExportedData =>
  JSON.parse(JSON.stringify({ format: formatOf(engine), version: VERSION, ...contents })) as ExportedData;

/** An object is taken by way of its text too, so that it is measured alike and nothing of the page's is kept. */
function parse(given: unknown): unknown {
  try {
    const text = typeof given === 'string' ? given : (JSON.stringify(given) ?? 'null');
    if (text.length > MOST_CHARACTERS)
      throw new KlondikeError('too-large', 'the data is over 2,000,000 characters');
    return JSON.parse(text.trim());
  } catch (error) {
    throw error instanceof KlondikeError
      ? error
      : badData(`the data is not JSON: ${(error as Error).message}`);
  }
}

function checkSlot({ engine, slots }: Known, given: unknown, index: number): void {
  const slot = given as SavedSlot;
  if (!isSavedSlot(given) || !/^[a-z\d-]{1,40}$/.test(slot.id))
    throw badData(`table ${index + 1} is damaged`);
  // Replaying is the dear part, and most tables are here already.
  if (!byContents(slot, slots.get(slot.id) ?? {})) return;
  try {
    for (const attempt of [slot.round, ...slot.displaced]) Attempt.fromSaved(engine, attempt);
  } catch (error) {
    throw badData(`the game on table ${index + 1} does not replay: ${(error as Error).message}`);
  }
}

/** Throws, naming the fault, unless all of it is sound. Settings of a later release are let through. */
export function readData(known: Known, given: unknown): Contents {
  const data = parse(given);
  const wanted = formatOf(known.engine);
  if (!isObject(data)) throw badData(`the data is an object, not ${quote(data)}`);
  const { format, version, tables: slots, choices, results } = data;
  if (format !== wanted) throw badData(`the data's format is "${wanted}", not ${quote(format)}`);
  if (version !== VERSION) {
    const fault = typeof version === 'number' && version > VERSION ? 'needs a newer release' : 'is not known';
    throw badData(`data version ${quote(version)} ${fault}; this one reads version ${VERSION}`);
  }
  if (!Array.isArray(slots)) throw badData(`the data's tables are a list, not ${quote(slots)}`);
  if (slots.length > SLOTS_KEPT)
    throw badData(`the data has ${slots.length} tables, and may have ${SLOTS_KEPT}`);
  if (!isObject(choices)) throw badData(`the data's choices are an object, not ${quote(choices)}`);
  if (!isObject(results)) throw badData(`the data's results are an object, not ${quote(results)}`);

  for (const [name, choice] of Object.entries(choices)) {
    if (known.choices.has(name) && !known.choices.isKnown(name, choice))
      throw badData(`the choice ${quote(name)} is damaged`);
  }
  for (const [id, log] of Object.entries(results)) {
    if (!isDeviceId(id) || !isLog(log)) throw badData(`the results of device ${quote(id)} are damaged`);
  }
  slots.forEach((slot, index) => checkSlot(known, slot, index));
  return { tables: slots, choices, results } as Contents;
}
