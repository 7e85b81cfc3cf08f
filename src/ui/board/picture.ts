import type { Spot } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import type { Highlights } from '../../table/highlights.js';
import type { InputState } from '../../table/input.js';
import type { Layout } from '../../table/layout.js';
import type { Table } from '../../table/table.js';

/** All that the board needs to draw itself. */
export interface Picture extends Highlights {
  readonly t: Translator;
  readonly table: Table;
  readonly layout: Layout;
  readonly input: InputState;
  /** The table's one tab stop. */
  readonly focus: Spot;
  /** The pile that a drop would hit. */
  readonly aim: string | undefined;
  /** What pressing the stock would do. */
  readonly stockLabel: string;
  /** False on a page that wants nothing but the cards. */
  readonly hasCounts: boolean;
  /** The player may look but not move. */
  readonly isLocked: boolean;
  /** How long a card takes to reach its new place. */
  readonly moveMs: number;
  /** The cards fly in as a new deal. */
  readonly isDeal: boolean;
}
