import type { OptionTable, SettingValue } from '../option.js';
import { byContents, byText } from './canonical.js';
import { isStamp, oneOf, optional, shaped } from './shapes.js';
import type { StoredItems } from './stored-items.js';

/** A withdrawn choice keeps only its time, so that another device's older choice does not come back. */
export interface SavedChoice {
  readonly value?: SettingValue;
  /** The value of the page's attribute when the player chose. */
  readonly page?: SettingValue;
  readonly at?: number;
}

/**
 * The keys are `<option>.<page's value>`, so that two pages with different attributes keep separate choices.
 * Earlier releases used the name of the option alone.
 */
export type Choices = Readonly<Record<string, SavedChoice>>;

const CHOICE = 'choice.';

const latestFirst = (a: SavedChoice, b: SavedChoice) => (b.at ?? 0) - (a.at ?? 0) || byContents(b, a);

/** What the player has chosen for an option on pages whose attribute has this value. */
export function choiceFor(choices: Choices, name: string, page: SettingValue): SavedChoice | undefined {
  const candidates = [choices[`${name}.${page}`], choices[name]?.page === page && choices[name]];
  return candidates.filter((choice) => !!choice).sort(latestFirst)[0];
}

/** The player's settings. Each is a separate item, so an unknown or damaged one does not affect the others. */
export class SavedChoices {
  readonly #items: StoredItems;
  readonly #options: ReadonlyMap<string, OptionTable[string]>;
  #all: Choices | undefined;

  constructor(items: StoredItems, options: OptionTable) {
    this.#items = items;
    this.#options = new Map(Object.entries(options));
  }

  /** The same object until a choice changes. */
  get all(): Choices {
    this.#all ??= Object.fromEntries(
      this.#items
        .namesFrom(CHOICE)
        .map((name) => name.slice(CHOICE.length))
        .sort(byText)
        .map((key) => [key, this.#read(key)] as const)
        .filter((entry): entry is [string, SavedChoice] => !!entry[1]),
    );
    return this.#all;
  }

  /** False for a setting that this release does not have. */
  isKnown(key: string): boolean {
    return !!this.#valuesOf(key);
  }

  isValid(key: string, choice: unknown): boolean {
    const isMade = shaped({ value: oneOf(this.#valuesOf(key) ?? []), at: optional(isStamp) });
    return isMade(choice) || shaped({ value: oneOf([undefined]), at: isStamp })(choice);
  }

  /** Choosing the page's own value withdraws the choice. */
  set(name: string, page: SettingValue, value: SettingValue): void {
    this.refresh();
    const at = Math.max(Date.now(), (choiceFor(this.all, name, page)?.at ?? 0) + 1);
    this.merge({ [`${name}.${page}`]: value === page ? { at } : { value, page, at } });
  }

  /** Keeps the later of each two choices. */
  merge(choices: Choices): void {
    for (const [key, choice] of Object.entries(choices).filter(([key]) => this.isKnown(key))) {
      const known = this.#read(key);
      if (!known || latestFirst(choice, known) < 0) this.#items.write(CHOICE + key, choice);
    }
    this.refresh();
  }

  refresh(): void {
    this.#all = undefined;
  }

  #valuesOf(key: string): readonly SettingValue[] | undefined {
    const name = /^(\w+)(\.[\w +-]{1,40})?$/.exec(key)?.[1] ?? '';
    // The answer to the offer of the tutorial is a choice that has no control in Settings.
    if (name === 'tutorialOffered') return [true];
    const option = this.#options.get(name);
    return option?.group && option.values;
  }

  #read(key: string): SavedChoice | undefined {
    return this.isKnown(key)
      ? this.#items.read(CHOICE + key, (choice) => this.isValid(key, choice))
      : undefined;
  }
}
