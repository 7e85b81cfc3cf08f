import type { DealOptions } from '../core/engine.js';
import type { CardGame } from '../core/game.js';
import { linkCalls, type LinkCalls } from '../core/link-calls.js';
import type { RecordInput } from '../core/record.js';
import { verifyRecord, type Verification } from '../core/verify.js';
import { registerLocale } from '../locales/registry.js';
import type { TextTable } from '../locales/texts.js';
import { SolitaireElement } from '../ui/element.js';
import type { Variant } from '../variant.js';
import { withDefaults, type GameParts } from './defaults.js';
import type { GameDefinition, Position } from './definition.js';
import type { GameElement } from './element-types.js';
import type { Game } from './engine.js';
import { partsOf } from './from-definition.js';

export interface DefinedGame<State extends Position = Position> extends LinkCalls<Game<State>> {
  /** Defines the tag `<name-game>`. It does nothing on a server, or if the tag is already defined. */
  readonly register: () => void;
  /** The element's class, for a subclass or another tag. */
  readonly Element: new () => GameElement<State>;
  /** Adds a language, or adds texts to a language. */
  readonly registerLocale: (language: string, texts: TextTable) => void;
  /** Deals a game without an element, for a test or a server. */
  readonly start: (options?: DealOptions) => Game<State>;
  /** Replays a record and says how it ends. With `expected`, the record must have that seed or deal. */
  readonly verify: (record: RecordInput, expected?: DealOptions) => Verification<object>;
}

/** What the package's own entries are made from. */
export interface BuiltInGame<Played extends CardGame> extends Variant<Played> {
  readonly register: (element: CustomElementConstructor) => void;
  readonly Element: typeof SolitaireElement;
  readonly registerLocale: DefinedGame['registerLocale'];
}

/** Makes a whole game from its rules. It throws a `TypeError` that names any mistake in the definition. */
export function defineGame<State extends Position>(definition: GameDefinition<State>): DefinedGame<State>;
/**
 * The built-in games bring their own engines, because their positions and notations are public API.
 * @internal
 */
export function defineGame<Played extends CardGame>(parts: GameParts<Played>): BuiltInGame<Played>;
export function defineGame(given: GameDefinition | GameParts<CardGame>): object {
  const variant = withDefaults<CardGame>(hasOwnEngine(given) ? given : partsOf(given));
  const Element = SolitaireElement.forGame(variant);
  const tag = `${variant.name}-game`;
  return {
    ...variant,
    ...linkCalls(variant),
    Element,
    register(element: CustomElementConstructor = Element) {
      if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
    },
    registerLocale: (language: string, texts: TextTable) => registerLocale(language, texts, variant),
    start: (options: DealOptions = {}) => variant.start(options),
    verify: (record: RecordInput, expected?: DealOptions) => verifyRecord(variant, record, expected),
  };
}

const hasOwnEngine = (given: unknown): given is GameParts<CardGame> => 'parseRules' in Object(given);
