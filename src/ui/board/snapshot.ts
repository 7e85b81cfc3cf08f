import type { Spot } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import type { Highlights } from '../../table/highlights.js';
import type { InputState } from '../../table/input.js';
import type { Layout } from '../../table/layout.js';
import type { Table } from '../../table/table.js';

/** Everything that the board needs to draw itself. */
export interface Snapshot extends Highlights {
  readonly t: Translator;
  readonly table: Table;
  readonly layout: Layout;
  readonly input: InputState;
  /** The only spot on the table that Tab stops at. */
  readonly focus: Spot;
  /** The pile that the dragged card would land on if it were dropped now. */
  readonly aim: string | undefined;
  /** A text that says what pressing the stock would do. */
  readonly stockLabel: string;
  /** False when the host page has turned off all built-in controls. */
  readonly hasCounts: boolean;
  /** True when the player can see the cards but cannot move them. */
  readonly isLocked: boolean;
  /** How long a card takes to reach its new place. */
  readonly moveMs: number;
  /** True when the cards should fly in as a new deal. */
  readonly isDeal: boolean;
}
