import { parseChoice } from '../core/choices.js';
import { badOption } from '../core/errors.js';

/** The two parts of the Settings dialog, by their names in the `ui` attribute. */
export type Group = 'rules' | 'settings';

/** Where the Settings dialog shows a setting. */
export type Section = 'looks' | 'play' | 'screen';

export type SettingValue = string | number | boolean | null;

/**
 * One option, whole. Its name in a table is that of its property, gives its attribute, and is the
 * key of its label among the texts. Its doc comment is what the reference says of it.
 */
export interface Option<Value = unknown> {
  /** Throws on a bad value, and gives the default for null. `choosable` has the attributes of the rules and of all that a player can choose. */
  parse(given: unknown, attribute: string, choosable: readonly string[]): Value;
  /** With this, the property reads back as the page wrote it, and as this while it has not. */
  readonly unwritten?: unknown;
  /** With this, the player may choose too: by a checkbox for a flag, and otherwise from a list. */
  readonly group?: Group;
  /** For the group `settings`. It is `play` unless given. */
  readonly section?: Section;
  /** The player has the choice only where the page's options have these values. */
  readonly requires?: Readonly<Record<string, SettingValue>>;
  /** What that list offers. The text for a value has the key `<name>.<value>`. */
  readonly values?: readonly SettingValue[];
}

export type OptionTable = Readonly<Record<string, Option>>;

type ValueOf<Entry> = Entry extends Option<infer Value> ? Value : never;

export type ValuesOf<Table> = { readonly [Name in keyof Table]: ValueOf<Table[Name]> };

export type SettingsOf<Table> = {
  readonly [Name in keyof Table as Table[Name] extends { group: Group } ? Name : never]: ValueOf<Table[Name]>;
};

export type PropertiesOf<Table> = {
  -readonly [Name in keyof Table]: Table[Name] extends { unwritten: infer Written }
    ? Written
    : ValueOf<Table[Name]>;
};

/** What a property may be set to: null and undefined restore its default. */
export type Clearable<Value> = Value | null | undefined;

/** `cardFace` is the property of `card-face`. */
export const attributeName = (property: string): string => property.replace(/[A-Z]/g, '-$&').toLowerCase();

/** One of a few words. The first is the default. */
export const choice = <const Word extends string>(values: readonly Word[]) => ({
  parse: (given: unknown, attribute: string): Word => parseChoice(attribute, values, given),
  values,
});

/** On when present, unless it says `false`. */
export const flag = ({ isOnByDefault = false } = {}) => ({
  parse: (given: unknown): boolean =>
    typeof given === 'string' ? given.trim().toLowerCase() !== 'false' : !!(given ?? isOnByDefault),
  values: [false, true],
});

/** For an option whose property gives back what the page wrote, in any of the forms `Written`. */
export const readsBack = <Written>(unwritten: Written) => ({ unwritten });

/** Any text, or a list of them. */
export const text = <Written = string>() => ({
  parse(given: unknown, attribute: string): string {
    const words: unknown = Array.isArray(given) ? given.join(' ') : (given ?? '');
    if (typeof words !== 'string' && typeof words !== 'number') throw badOption(attribute, 'a text', given);
    return String(words).trim();
  },
  unwritten: '' as NoInfer<Written>,
});

/** A text that must pass a check. */
export const checkedText = (check: (attribute: string, text: string) => string) => ({
  ...text(),
  parse: (given: unknown, attribute: string): string => check(attribute, text().parse(given, attribute)),
});

/** Vue clears a property that holds a number by setting it to 0. */
export const unlessCleared = (given: unknown): unknown => (given === 0 ? null : given);
