import type { OptionTable, SettingValue } from '../option.js';
import { oneOf, shaped, type Check } from './shapes.js';
import type { Collection, StoredItems } from './stored-items.js';

/** The player's choice, with the page's value at the time it was made. */
export interface Choice {
  readonly value: SettingValue;
  readonly page: SettingValue;
}

export type Choices = Readonly<Record<string, Choice>>;

const KIND = 'choice.';

/** One item for each choice, so that one that is unknown here, or damaged, costs no other. */
export class SavedChoices implements Collection {
  readonly #items: StoredItems;
  readonly #checks: ReadonlyMap<string, Check>;
  /** Null for a choice that was taken back. */
  readonly #unsaved = new Map<string, Choice | null>();
  #all: Choices | undefined;

  constructor(items: StoredItems, options: OptionTable) {
    this.#items = items;
    const offered = Object.entries(options).filter(([, { group }]) => group);
    this.#checks = new Map(offered.map(([name, { values }]) => [name, shaped({ value: oneOf(values!) })]));
  }

  /** The same object until a choice changes. */
  get all(): Choices {
    this.#all ??= Object.fromEntries(
      [...this.#checks.keys()].flatMap((name) => {
        const choice = this.#unsaved.has(name) ? this.#unsaved.get(name) : this.#read(name);
        return choice ? [[name, choice]] : [];
      }),
    );
    return this.#all;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  isKnown(name: string, choice: unknown): choice is Choice {
    return !!this.#checks.get(name)?.(choice);
  }

  set(name: string, choice: Choice | null): void {
    this.#unsaved.set(name, choice);
    this.#all = undefined;
    this.flush();
  }

  notice(name: string | null): boolean {
    const isOurs = name?.startsWith(KIND) ?? true;
    if (isOurs) this.#all = undefined;
    return isOurs;
  }

  flush(): void {
    for (const [name, choice] of this.#unsaved) {
      this.#read(name);
      if (!choice) this.#items.remove(KIND + name);
      if (!choice || this.#items.write(KIND + name, choice)) this.#unsaved.delete(name);
    }
  }

  dropUnsaved(): void {
    this.#unsaved.clear();
  }

  #read(name: string): Choice | undefined {
    return this.#items.read<Choice>(KIND + name, this.#checks.get(name)!);
  }
}
