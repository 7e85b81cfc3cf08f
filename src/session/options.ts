import { KlondikeError } from '../core/errors.js';
import { DEFAULT_CONFIG, PARSERS, type Config, type ConfigName } from './option-table.js';
import type { Report } from './events.js';

/** Texts and lists read back as the page wrote them, and as this when it has not. */
const UNWRITTEN: Partial<Record<ConfigName, string>> = {
  seed: '',
  deal: '',
  setupMoves: '',
  penalties: '',
  ui: 'all',
  storageKey: '',
  urlParam: '',
};

/** Frameworks hand over a fresh array on every render. */
const comparable = (value: unknown) => (Array.isArray(value) ? value.join() : value);

/** The attributes and properties, as the page gave them and as they are understood. */
export class PageValues {
  config: Config = DEFAULT_CONFIG;

  readonly #given: Partial<Record<ConfigName, unknown>> = {};
  readonly #report: Report;

  constructor(report: Report) {
    this.#report = report;
  }

  get(name: ConfigName): unknown {
    if (!(name in UNWRITTEN)) return this.config[name];
    const given = this.#given[name] ?? UNWRITTEN[name];
    // Vue would clear a number by setting 0, which is a seed.
    return typeof given === 'number' ? String(given) : given;
  }

  /** False when that value is already held. A bad one is reported, and counts as the default. */
  set(name: ConfigName, given: unknown): boolean {
    if (Object.is(comparable(given), comparable(this.#given[name]))) return false;
    this.#given[name] = given;
    let value = DEFAULT_CONFIG[name];
    try {
      value = PARSERS[name](given);
    } catch (error) {
      if (!(error instanceof KlondikeError)) throw error;
      this.#report(error.code, error.message);
    }
    this.config = { ...this.config, [name]: value };
    return true;
  }
}
