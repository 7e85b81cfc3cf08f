import { OnDemand } from '../core/on-demand.js';
import { attributeName, type Option, type PropertiesOf } from '../session/option.js';
import { SHARED_ATTRIBUTES } from '../session/shared-options.js';
import type { Contents, ExportedData } from '../session/storage/exported-data.js';
import type { SolitaireElement } from '../ui/element.js';
import { attributesOf } from '../ui/option-properties.js';
import type { GameTypes } from '../variant.js';
import { BUILT_IN } from './built-in.js';
import { NO_PROGRESS, progressIn, type Progress } from './progress.js';

type Name = keyof typeof SHARED_ATTRIBUTES;

/** The element of any game. */
export type GameElement = SolitaireElement<GameTypes> & PropertiesOf<typeof SHARED_ATTRIBUTES>;

/** What a game's `exportData` returns. src/session/storage/README.md describes it. */
export type GameData = ExportedData & Contents;

export type Passed = Partial<Record<Name, unknown>>;

/** How long to wait for the host page to define a game that is not built in. */
const DEFINITION_WAIT_MS = 10_000;

export const tagOf = (name: string): string => `${name}-game`;

/** Undefined unless the element is a game. */
export const gameNameOf = ({ localName }: Element): string | undefined => /^(.+)-game$/.exec(localName)?.[1];

function definitionOf(tag: string): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, DEFINITION_WAIT_MS, `no script has defined <${tag}>`);
    void customElements.whenDefined(tag).then((definition) => {
      clearTimeout(timer);
      resolve(definition);
    });
  });
}

/** What the property of an attribute returns until it is set. */
function unsetValueOf(name: Name): unknown {
  const option: Option = SHARED_ATTRIBUTES[name];
  return option.unwritten ?? option.parse(null, attributeName(name), []);
}

const isEqual = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** One game of the collection. Everything here goes through the game's public API. */
export class Member {
  readonly name: string;
  readonly element: GameElement;
  /** The game's code, which defines its tag. */
  readonly code: OnDemand<unknown>;
  /** A game is not dealt until the player first opens it. */
  hasBeenShown = false;
  /** As of the last call of `read`. */
  progress: Progress = NO_PROGRESS;

  #passed: Passed = {};
  #data: GameData | undefined;

  constructor(name: string, element: Element) {
    const tag = tagOf(name);
    this.name = name;
    this.element = element as GameElement;
    this.code = new OnDemand(`<${tag}>`, async () => {
      if (!customElements.get(tag)) await (BUILT_IN.get(name)?.load() ?? definitionOf(tag));
      // The browser upgrades only the elements that are in a document.
      customElements.upgrade(element);
    });
  }

  get isLoaded(): boolean {
    return 'exportData' in this.element;
  }

  /** The value of one of the game's attributes, also before the game's code has loaded. */
  attribute(name: 'storageKey' | 'dailyMode'): string {
    const written = attributesOf(name).map((attribute) => this.element.getAttribute(attribute));
    return (this.element[name] ?? written.find((value) => value !== null) ?? '').trim();
  }

  /** Sets these properties, except where the host page has set its own, and takes back the ones set before. */
  pass(values: Passed): void {
    const passed: Passed = {};
    for (const name of Object.keys({ ...this.#passed, ...values }) as Name[]) {
      if (this.setsOwn(name)) continue;
      if (name in values) passed[name] = values[name];
      if (!isEqual(this.element[name], values[name])) Reflect.set(this.element, name, values[name]);
    }
    this.#passed = passed;
  }

  /** The game's data, which is exported again only after `markChanged`. The game must be loaded. */
  read(): GameData {
    if (!this.#data) {
      const data = this.element.exportData() as GameData;
      this.progress = progressIn(data);
      this.#data = data;
    }
    return this.#data;
  }

  markChanged(): void {
    this.#data = undefined;
  }

  /** Whether the host page has given the game its own value, as an attribute or a property. */
  setsOwn(name: Name): boolean {
    const value = this.element[name];
    return (
      attributesOf(name).some((attribute) => this.element.hasAttribute(attribute)) ||
      ![undefined, unsetValueOf(name), this.#passed[name]].some((unset) => isEqual(value, unset))
    );
  }
}
