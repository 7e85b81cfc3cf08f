import { parseChoice } from '../core/choices.js';
import { badOption } from '../core/errors.js';

/** The two parts of the Settings dialog, by their names in the `ui` attribute. */
export type Group = 'rules' | 'settings';

/** Where the Settings dialog shows a setting. */
export type Section = 'general' | 'play' | 'appearance';

export type SettingValue = string | number | boolean | null;

/**
 * The definition of one option. Its key in an `OptionTable` is the name of its property and the key of its
 * label, and gives the name of its attribute. Its doc comment becomes its entry in the reference.
 */
export interface Option<Value = unknown> {
  /** Throws on a bad value, and returns the default for null. `choosable` lists the attributes that can be locked. */
  parse(given: unknown, attribute: string, choosable: readonly string[]): Value;
  /** If this is set, the property returns exactly what the page wrote, or this value until the page writes one. */
  readonly unwritten?: unknown;
  /** If this is set, the player can choose the value too: with a switch for a flag, and otherwise from `values`. */
  readonly group?: Group;
  /** For the group `rules`: the sheet for choosing a game offers this rule too. */
  readonly isMain?: boolean;
  /** For the group `settings`. The default is `play`. */
  readonly section?: Section;
  /** The player gets the choice only if the page's options have these values. */
  readonly requires?: Readonly<Record<string, SettingValue>>;
  /** This option belongs to one value of another option. It is offered only with that value, and is locked with it. */
  readonly partOf?: { readonly name: string; readonly value: SettingValue };
  /** The values that the player can choose from. The text for a value has the key `<name>.<value>`. */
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

/** The values that a property can be set to. Null and undefined restore its default. */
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

/** For an option whose property returns what the page wrote. `Written` is the type that the page may write. */
export const readsBack = <Written>(unwritten: Written) => ({ unwritten });

/** Any text, or a list of texts. */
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
