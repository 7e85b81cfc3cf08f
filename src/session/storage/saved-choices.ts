import type { OptionTable, SettingValue } from '../option.js';
import { byContents, mergedByName } from './canonical.js';
import { isStamp, oneOf, optional, shaped, type Check } from './shapes.js';
import type { Collection, StoredItems } from './stored-items.js';

/** The player's choice, with the page's value at the time it was made. */
export interface Choice {
  readonly value: SettingValue;
  readonly page: SettingValue;
}

export type Choices = Readonly<Record<string, Choice>>;

/** One that was taken back has only its time, so that another device's older one does not return. */
export type SavedChoice = Partial<Choice> & { readonly at?: number };

type SavedByName = Readonly<Record<string, SavedChoice>>;

const KIND = 'choice.';

const isChoice = (saved: SavedChoice): saved is Choice => saved.value !== undefined;

const later = (a: SavedChoice, b: SavedChoice) =>
  ((a.at ?? 0) - (b.at ?? 0) || byContents(a, b)) >= 0 ? a : b;

function checkOf(values: readonly SettingValue[]): Check {
  const isMade = shaped({ value: oneOf(values), at: optional(isStamp) });
  const isTakenBack = shaped({ value: oneOf([undefined]), at: isStamp });
  return (saved) => isMade(saved) || isTakenBack(saved);
}

/** One item for each choice, so that one that is unknown here, or damaged, costs no other. */
export class SavedChoices implements Collection {
  readonly #items: StoredItems;
  readonly #checks: ReadonlyMap<string, Check>;
  readonly #unsaved = new Map<string, SavedChoice>();
  #changeCount = 0;
  #all: Choices | undefined;

  constructor(items: StoredItems, options: OptionTable) {
    this.#items = items;
    const offered = Object.entries(options).filter(([, { group }]) => group);
    this.#checks = new Map(offered.map(([name, { values }]) => [name, checkOf(values!)]));
  }

  /** The same object until a choice changes. */
  get all(): Choices {
    this.#all ??= Object.fromEntries(
      Object.entries(this.saved).flatMap(([name, saved]) => (isChoice(saved) ? [[name, saved]] : [])),
    );
    return this.#all;
  }

  /** Also those that were taken back. */
  get saved(): SavedByName {
    return Object.fromEntries(
      [...this.#checks.keys()].flatMap((name) => {
        const saved = this.#get(name);
        return saved ? [[name, saved]] : [];
      }),
    );
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  get changeCount(): number {
    return this.#changeCount;
  }

  has(name: string): boolean {
    return this.#checks.has(name);
  }

  isKnown(name: string, choice: unknown): choice is Choice {
    return !!this.#checks.get(name)?.(choice);
  }

  /** Null takes it back. */
  set(name: string, choice: Choice | null): void {
    this.#put(name, { ...choice, at: Math.max(Date.now(), (this.#get(name)?.at ?? 0) + 1) });
  }

  /** Takes in another device's choices, where they are later. */
  merge(choices: SavedByName): void {
    const known = this.saved;
    for (const [name, saved] of Object.entries(mergedByName([known, choices], later))) {
      if (this.has(name) && saved !== known[name]) this.#put(name, saved);
    }
  }

  notice(name: string | null): boolean {
    const isOurs = name?.startsWith(KIND) ?? true;
    if (isOurs) this.#all = undefined;
    return isOurs;
  }

  flush(): void {
    for (const [name, saved] of this.#unsaved) {
      this.#read(name);
      if (this.#items.write(KIND + name, saved)) this.#unsaved.delete(name);
    }
  }

  dropUnsaved(): void {
    this.#unsaved.clear();
  }

  #get(name: string): SavedChoice | undefined {
    return this.#unsaved.get(name) ?? this.#read(name);
  }

  #put(name: string, saved: SavedChoice): void {
    this.#unsaved.set(name, saved);
    this.#all = undefined;
    this.#changeCount++;
    this.flush();
  }

  #read(name: string): SavedChoice | undefined {
    return this.#items.read<SavedChoice>(KIND + name, this.#checks.get(name)!);
  }
}
