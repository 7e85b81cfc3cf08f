import { dayAt, earliestDayAt, latestDayAt } from '../core/day.js';
import { KlondikeError } from '../core/errors.js';
import { memoized } from '../core/memo.js';
import type { Variant } from '../variant.js';
import { hasDaily } from './daily.js';
import type { Notifier } from './events.js';
import { attributeName, type Group, type OptionTable, type Section, type SettingValue } from './option.js';
import { PLAYER_SETTINGS, type Control, type OptionValues } from './shared-options.js';
import { dealKeyOf, ownSlotIdOf, pageKeyOf } from './slot-ids.js';
import { choiceFor, type Choices } from './storage/saved-choices.js';
import type { Store } from './storage/store.js';

type Values = OptionValues & Readonly<Record<string, unknown>>;

/** An option as it appears in the Settings dialog. */
export interface Setting {
  readonly name: string;
  readonly section: Section;
  readonly isMain: boolean;
  readonly value: SettingValue;
  readonly values: readonly SettingValue[];
}

/** Frameworks pass a new array on every render, so arrays are compared by their contents. */
export const comparable = (value: unknown) => (Array.isArray(value) ? value.join() : value);

/** Combines the host page's attributes with the player's choices into the values in force. */
export class Options {
  /** The latest day for which the page has named the cards in a call of `newGame`. */
  namedDay = '';

  readonly #variant: Variant;
  readonly #table: OptionTable;
  readonly #choosable: readonly string[];
  readonly #store: Store;
  readonly #notifier: Notifier;
  readonly #given: Record<string, unknown> = {};
  /** The page's values, including the changes that are waiting for `applyChanges`. */
  #asked: Values;
  #applied: Values;
  readonly #chosenHere = new Set<string>();

  constructor(variant: Variant, store: Store, notifier: Notifier) {
    this.#variant = variant;
    this.#table = { ...variant.options, ...PLAYER_SETTINGS };
    this.#choosable = [
      ...new Set([...variant.ruleNames, ...this.#namesIn('rules'), ...this.#namesIn('settings')]),
    ].map(attributeName);
    this.#store = store;
    this.#notifier = notifier;
    const defaults = Object.keys(this.#table).map((name) => [name, this.#parse(name, null)]);
    this.#asked = Object.fromEntries(defaults) as Values;
    this.#applied = this.#asked;
  }

  /** The page's values, without the player's choices. */
  get page(): OptionValues {
    return this.#applied;
  }

  /** The values in force. This is the same object until one of them changes. */
  get current(): OptionValues {
    return this.#merge(this.#applied, this.#store.choices.all);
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
    return this.dayAt(Date.now());
  }

  /** A page that names its day but no time zone may be anywhere, so that day lasts while it is today anywhere. */
  dayAt(ms: number): string {
    const { timeZone } = this.#applied;
    const day = hasDaily(this.#applied) ? this.#applied.day : this.namedDay;
    return !timeZone && day >= earliestDayAt(ms) && day <= latestDayAt(ms) ? day : dayAt(ms, timeZone);
  }

  /** The rules for the next deal. */
  get rules(): object {
    return this.#variant.parseRules(this.current);
  }

  /** The rules of the page's attributes, without the player's choices. */
  get pageRules(): object {
    return this.#variant.parseRules(this.#applied);
  }

  /** The rules that an exact deal implies, whatever the player has chosen. For its own deal, the page decides. */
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

  /** Everything that the player may choose, with the rules' defaults filled in, as the `settings` property gives it. */
  get settings(): Readonly<Record<string, SettingValue>> {
    return this.#publicSettings(this.current);
  }

  /** Whether the page wants a built-in button or readout. */
  offers(control: Control): boolean {
    const { ui, urlParam } = this.#applied;
    return ui.includes(control) && (!!urlParam || (control !== 'share' && control !== 'challenge'));
  }

  mayChoose(name: string): boolean {
    return this.offers(this.groupOf(name)!) && this.#isOpenOn(this.#applied, name);
  }

  settingsIn(group: Group): Setting[] {
    const current = this.current as Values;
    const names = this.#namesIn(group).filter(
      (name) => this.#isOpenOn(this.#applied, name) && this.#appliesTo(current, name),
    );
    return names.map((name) => ({
      name,
      section: this.#table[name].section ?? 'play',
      isMain: !!this.#table[name].isMain,
      value: current[name] as SettingValue,
      // The page may allow a value that the list does not have.
      values: [...new Set([...this.#table[name].values!, this.#applied[name] as SettingValue])],
    }));
  }

  /** A game's rules as Settings would show them. */
  settingsOfRules(rules: object): (readonly [name: string, value: SettingValue])[] {
    const values = this.#valuesOfRules(rules);
    return Object.entries(values).filter(([name]) => this.groupOf(name) && this.#appliesTo(values, name));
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

  /** Returns false if the value has not changed. A bad value is reported, and counts as the default. */
  setProperty(name: string, given: unknown): boolean {
    if (Object.is(comparable(given), comparable(this.#given[name]))) return false;
    this.#given[name] = given;
    this.#asked = { ...this.#asked, [name]: this.#parse(name, given) };
    if (name === 'deal' || this.#variant.ruleNames.includes(name)) this.#followDeal();
    return true;
  }

  /** Puts all the page's changes in force at once. Returns false if there were none. */
  applyChanges(): boolean {
    const before = this.#applied;
    if (this.#asked === before) return false;
    this.#applied = this.#asked;
    if (this.#applied.storageKey !== before.storageKey) this.#chosenHere.clear();
    // When the page changes an attribute that the player has chosen here, the page's value wins for good.
    // Otherwise a page that copies each choice into its attribute could never get back to the first value.
    for (const name of [...this.#chosenHere].filter((name) => this.#applied[name] !== before[name])) {
      this.#store.choices.set(name, before[name] as SettingValue, before[name] as SettingValue);
      this.#chosenHere.delete(name);
    }
    return true;
  }

  get hasOfferedTutorial(): boolean {
    return !!choiceFor(this.#store.choices.all, 'tutorialOffered', false)?.value;
  }

  /** The player has opened the tutorial or has declined it, so it is not offered again. */
  noteTutorialOffer(): void {
    if (!this.hasOfferedTutorial) this.#store.choices.set('tutorialOffered', false, true);
    this.#notifier.changed();
  }

  choose(name: string, value: SettingValue): void {
    this.#chosenHere.add(name);
    this.#store.choices.set(name, this.#applied[name] as SettingValue, value);
    this.#notifier.post({ name: 'settings', detail: { name, value: this.settings[name] } });
  }

  /** A choice holds only while the page offers its control. */
  readonly #merge = memoized((page: Values, choices: Choices): Values => {
    const chosen = Object.keys(this.#table).flatMap((name) => {
      const value = choiceFor(choices, name, page[name] as SettingValue)?.value;
      const holds =
        value !== undefined && page.ui.includes(this.groupOf(name)!) && this.#isOpenOn(page, name);
      return holds ? [[name, value] as const] : [];
    });
    return { ...page, ...Object.fromEntries(chosen) };
  });

  readonly #keyOf = memoized((page: OptionValues) => pageKeyOf(this.#variant, page));

  readonly #dealKeyOf = memoized((values: OptionValues) => dealKeyOf(this.#variant, values));

  readonly #ownSlotIdOf = memoized((page: OptionValues) => ownSlotIdOf(this.#variant, page));

  readonly #publicSettings = memoized((current: OptionValues) => {
    const values: Values = { ...current, ...this.#valuesOfRules(this.#variant.parseRules(current)) };
    const names = [...this.#namesIn('rules'), ...this.#namesIn('settings')];
    return Object.fromEntries(names.map((name) => [name, values[name] as SettingValue]));
  });

  /** A rule that the page leaves out is taken from its `deal` if the cards imply it, and is otherwise the default. */
  #followDeal(): void {
    const { deal } = this.#asked;
    const shown = (deal && this.#variant.rulesShownBy?.(deal)) || {};
    for (const name of this.#variant.ruleNames.filter((rule) => (this.#given[rule] ?? '') === '')) {
      const value: unknown = Reflect.get(shown, name) ?? this.#parse(name, this.#given[name] ?? null);
      this.#asked = { ...this.#asked, [name]: value };
    }
  }

  /** A rule may be a list, such as Klondike's penalties, but the value of its option is a text. */
  #valuesOfRules(rules: object): Record<string, SettingValue> {
    return Object.fromEntries(
      Object.entries(rules).map(([name, value]) => [name, this.#parse(name, value) as SettingValue]),
    );
  }

  #appliesTo(values: Readonly<Record<string, unknown>>, name: string): boolean {
    const { partOf } = this.#table[name];
    return !partOf || values[partOf.name] === partOf.value;
  }

  #namesIn(group: Group): string[] {
    return Object.keys(this.#table).filter((name) => this.groupOf(name) === group);
  }

  #isOpenOn(page: Values, name: string): boolean {
    const { requires = {}, partOf } = this.#table[name];
    if (partOf && !this.#isOpenOn(page, partOf.name)) return false;
    if (this.#variant.idleSettings?.some((idle) => idle === name)) return false;
    return (
      !page.lock.includes(attributeName(name)) &&
      Object.entries(requires).every(([other, value]) => page[other] === value)
    );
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
