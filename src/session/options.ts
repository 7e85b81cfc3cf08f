import { dayAt } from '../core/day.js';
import { KlondikeError } from '../core/errors.js';
import { memoized } from '../core/memo.js';
import type { Variant } from '../variant.js';
import type { Notifier } from './events.js';
import { attributeName, type Group, type OptionTable, type Section, type SettingValue } from './option.js';
import { PLAYER_SETTINGS, type Control, type OptionValues } from './shared-options.js';
import type { Choices, SavedChoices } from './storage/saved-choices.js';
import { dealKeyOf, ownSlotIdOf, pageKeyOf } from './slot-ids.js';

type Values = OptionValues & Readonly<Record<string, unknown>>;

/** An option as the player is offered it. */
export interface Setting {
  readonly name: string;
  readonly section: Section;
  readonly value: SettingValue;
  readonly values: readonly SettingValue[];
}

/** Frameworks hand over a fresh array on every render. */
const comparable = (value: unknown) => (Array.isArray(value) ? value.join() : value);

/** The page's attributes and the player's choices, and the values in force that they make. */
export class Options {
  readonly #variant: Variant;
  readonly #table: OptionTable;
  readonly #choosable: readonly string[];
  readonly #choices: SavedChoices;
  readonly #notifier: Notifier;
  readonly #given: Record<string, unknown> = {};
  /** What the page asks for, with the changes that wait for `applyChanges`, and without them. */
  #asked: Values;
  #applied: Values;

  constructor(variant: Variant, choices: SavedChoices, notifier: Notifier) {
    this.#variant = variant;
    this.#table = { ...variant.options, ...PLAYER_SETTINGS };
    this.#choosable = [
      ...new Set([...variant.ruleNames, ...this.#namesIn('rules'), ...this.#namesIn('settings')]),
    ].map(attributeName);
    this.#choices = choices;
    this.#notifier = notifier;
    const defaults = Object.keys(this.#table).map((name) => [name, this.#parse(name, null)]);
    this.#asked = Object.fromEntries(defaults) as Values;
    this.#applied = this.#asked;
  }

  /** The page's values alone. */
  get page(): OptionValues {
    return this.#applied;
  }

  /** The page's values with the player's choices over them. The same object until one changes. */
  get current(): OptionValues {
    return this.#merge(this.#applied, this.#choices.all);
  }

  /** A short name for the page's rules and first deal. */
  get pageKey(): string {
    return this.#keyOf(this.#applied);
  }

  /** Changes whenever the rules in force or the first deal do, whether the page or the player changed them. */
  get dealKey(): string {
    return this.#dealKeyOf(this.current);
  }

  /** The slot that New game deals into. */
  get ownSlotId(): string {
    return this.#ownSlotIdOf(this.#applied);
  }

  get today(): string {
    return dayAt(Date.now(), this.#applied.timeZone);
  }

  /** The rules for the next deal. */
  get rules(): object {
    return this.#variant.parseRules(this.current);
  }

  /** The rules of the page's attributes, without the player's choices. */
  get pageRules(): object {
    return this.#variant.parseRules(this.#applied);
  }

  /** The rules that an exact deal settles, whatever the player has chosen. For its own deal, the page has the last word. */
  rulesOfDeal(deal: string): object {
    const shown = Object.entries(this.#variant.rulesShownBy?.(deal) ?? {});
    const isPages = deal === this.#applied.deal;
    return Object.fromEntries(shown.map(([name, value]) => [name, isPages ? this.#applied[name] : value]));
  }

  /** The page's value of each rule that it has locked. */
  get lockedRules(): object {
    const rules = Object.entries(this.pageRules);
    return Object.fromEntries(rules.filter(([name]) => this.#applied.lock.includes(attributeName(name))));
  }

  /** All that the player may choose, as the page sees it: with the rules' defaults filled in. */
  get settings(): Readonly<Record<string, SettingValue>> {
    return this.#publicSettings(this.current);
  }

  /** Whether the page wants a built-in button or readout. */
  offers(control: Control): boolean {
    const { ui, urlParam } = this.#applied;
    return ui.includes(control) && (control !== 'share' || !!urlParam);
  }

  mayChoose(name: string): boolean {
    return this.offers(this.groupOf(name)!) && this.#isOpenOn(this.#applied, name);
  }

  settingsIn(group: Group): Setting[] {
    const current = this.current as Values;
    const names = this.#namesIn(group).filter((name) => this.#isOpenOn(this.#applied, name));
    return names.map((name) => ({
      name,
      section: this.#table[name].section ?? 'play',
      value: current[name] as SettingValue,
      // The page may allow a value that the list does not have.
      values: [...new Set([...this.#table[name].values!, this.#applied[name] as SettingValue])],
    }));
  }

  groupOf(name: string): Group | undefined {
    return this.#table[name].group;
  }

  property(name: string): unknown {
    const { unwritten } = this.#table[name];
    if (unwritten === undefined) return this.#asked[name];
    const given = this.#given[name] ?? unwritten;
    // Vue would clear a number by setting 0, which is a seed.
    return typeof given === 'number' ? String(given) : given;
  }

  /** False when that value is already held. A bad one is reported, and counts as the default. */
  setProperty(name: string, given: unknown): boolean {
    if (Object.is(comparable(given), comparable(this.#given[name]))) return false;
    this.#given[name] = given;
    this.#asked = { ...this.#asked, [name]: this.#parse(name, given) };
    if (name === 'deal' || this.#variant.ruleNames.includes(name)) this.#followDeal();
    return true;
  }

  /** Puts all that the page has set in force at once. False when it has set nothing new. */
  applyChanges(): boolean {
    const before = this.#applied;
    if (this.#asked === before) return false;
    this.#applied = this.#asked;
    // Under a new key the choices are another's, and were never made against the earlier values.
    if (this.#applied.storageKey !== before.storageKey) return true;
    for (const name of Object.keys(this.#choices.all)) {
      if (this.#applied[name] !== before[name]) this.#keepChoice(name, this.#applied[name] as SettingValue);
    }
    return true;
  }

  choose(name: string, value: SettingValue): void {
    this.#keepChoice(name, value);
    this.#notifier.post({ name: 'settings', detail: { name, value: this.settings[name] } });
  }

  /** A choice holds while its control is offered and the page has not changed its own mind. */
  readonly #merge = memoized((page: Values, choices: Choices): Values => {
    const holding = Object.entries(choices)
      .filter(([name, choice]) => choice.page === page[name] && page.ui.includes(this.groupOf(name)!))
      .filter(([name]) => this.#isOpenOn(page, name))
      .map(([name, { value }]) => [name, value] as const);
    return { ...page, ...Object.fromEntries(holding) };
  });

  readonly #keyOf = memoized((page: OptionValues) => pageKeyOf(this.#variant, page));

  readonly #dealKeyOf = memoized((values: OptionValues) => dealKeyOf(this.#variant, values));

  readonly #ownSlotIdOf = memoized((page: OptionValues) => ownSlotIdOf(this.#variant, page));

  readonly #publicSettings = memoized((current: OptionValues) => {
    const values: Values = { ...current, ...this.#variant.parseRules(current) };
    const names = [...this.#namesIn('rules'), ...this.#namesIn('settings')];
    return Object.fromEntries(names.map((name) => [name, values[name] as SettingValue]));
  });

  /** A rule that the page leaves out is as its `deal` shows it, or else the default. */
  #followDeal(): void {
    const { deal } = this.#asked;
    const shown = (deal && this.#variant.rulesShownBy?.(deal)) || {};
    for (const name of this.#variant.ruleNames.filter((rule) => (this.#given[rule] ?? '') === '')) {
      const value: unknown = Reflect.get(shown, name) ?? this.#parse(name, this.#given[name] ?? null);
      this.#asked = { ...this.#asked, [name]: value };
    }
  }

  #namesIn(group: Group): string[] {
    return Object.keys(this.#table).filter((name) => this.groupOf(name) === group);
  }

  #isOpenOn(page: Values, name: string): boolean {
    const requirements = Object.entries(this.#table[name].requires ?? {});
    if (this.#variant.idleSettings?.some((idle) => idle === name)) return false;
    return (
      !page.lock.includes(attributeName(name)) &&
      requirements.every(([other, value]) => page[other] === value)
    );
  }

  /** Going back to the page's value is no choice of one's own. */
  #keepChoice(name: string, value: SettingValue): void {
    const page = this.#applied[name] as SettingValue;
    this.#choices.set(name, value === page ? null : { value, page });
  }

  #parse(name: string, given: unknown): unknown {
    const option = this.#table[name];
    try {
      return option.parse(given, attributeName(name), this.#choosable);
    } catch (error) {
      if (!(error instanceof KlondikeError)) throw error;
      this.#notifier.report(error.code, error.message);
      return option.parse(null, attributeName(name), this.#choosable);
    }
  }
}
