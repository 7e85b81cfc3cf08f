// The half of `defineGame` that every game uses: the defaults, the element and the texts. The built-in games call it
// directly, so that their scripts do not carry the code that makes an engine from a definition.
import type { CardGame } from '../core/game.js';
import type { Pile, PileKind } from '../core/piles.js';
import { registerLocale } from '../locales/registry.js';
import type { TextTable } from '../locales/texts.js';
import { SolitaireElement } from '../ui/element.js';
import type { PileKeys, Scoring, Variant } from '../variant.js';

type Defaulted = 'pileKeys' | 'hint' | 'challenges';

/** A `Variant` without the parts that have a default. */
export interface GameParts<Game extends CardGame>
  extends Omit<Variant<Game>, Defaulted | 'scoring'>, Partial<Pick<Variant<Game>, Defaulted>> {
  readonly scoring?: Partial<Scoring<Game>>;
}

const ofKind = (piles: readonly Pile[], wanted: PileKind) => piles.filter(({ kind }) => kind === wanted);
const countCards = (piles: readonly Pile[]) => piles.reduce((sum, { cards }) => sum + cards.length, 0);

/** The keys 1 to 9 go to the columns, 0 to a tenth column, and W to the waste. */
export function defaultKeys(piles: readonly Pile[]): PileKeys {
  const columns = ofKind(piles, 'column').slice(0, 10);
  const [waste] = ofKind(piles, 'waste');
  const digits = columns.length === 10 ? '1–9, 0' : columns.length > 1 ? `1–${columns.length}` : '1';
  const names = [columns.length && digits, waste && 'W'].filter(Boolean).join(', ');
  return {
    piles: {
      ...Object.fromEntries(columns.map(({ id }, index) => [(index + 1) % 10, id])),
      ...(waste && { w: waste.id }),
    },
    help: (t) => (names ? [[names, t('key.piles')]] : []),
  };
}

function withDefaults<Game extends CardGame>(parts: GameParts<Game>): Variant<Game> {
  return {
    ...parts,
    pileKeys: parts.pileKeys ?? defaultKeys(parts.piles(null)),
    hint: parts.hint ?? parts.solver!.hint,
    challenges: parts.challenges ?? parts.solver!,
    scoring: {
      readouts: () => ['score', 'moves', 'time'],
      kindUnder: () => 'points',
      progress(game) {
        const piles = parts.piles(game);
        return game.status === 'won' ? 1 : countCards(ofKind(piles, 'foundation')) / countCards(piles);
      },
      ...parts.scoring,
    },
  };
}

export function defineGameWithEngine<Game extends CardGame>(parts: GameParts<Game>) {
  const variant = withDefaults(parts);
  const Element = SolitaireElement.forGame(variant);
  const tag = `${variant.name}-game`;
  return {
    ...variant,
    Element,
    /** It does nothing on a server, or if another copy of the game has already defined the tag. */
    register: (element: CustomElementConstructor = Element) => {
      if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
    },
    registerLocale: (language: string, texts: TextTable) => registerLocale(language, texts, variant),
  };
}
