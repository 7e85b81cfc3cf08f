import type { Card } from '../../core/cards.js';
import type { Game } from '../../games/klondike/engine/game.js';
import type { Pile, Position } from '../../games/klondike/engine/position.js';
import type { Translator } from '../../locales/translator.js';
import type { Layout, Point } from '../../games/klondike/layout.js';
import type { Spot } from '../../table/spot.js';

/** All that the board needs to draw itself. */
export interface Picture {
  readonly t: Translator;
  readonly game: Game | undefined;
  /** The game's, or a bare table when there is no game. */
  readonly position: Position;
  readonly layout: Layout;
  /** The table's one tab stop. */
  readonly focus: Spot;
  readonly held: Spot | undefined;
  readonly dragOffset: Point | undefined;
  readonly hinted: readonly Card[];
  /** The piles that light up, and the one that a drop would hit. */
  readonly targets: readonly Pile[];
  readonly aim: Pile | undefined;
  readonly isLocked: boolean;
  /** How long a card takes to reach its new place. */
  readonly moveMs: number;
  /** The columns are dealt out from the stock. */
  readonly isDeal: boolean;
}
