/**
 * A page that paints something has chosen its colours to go with its own theme. So the surface that it
 * lies on keeps that theme and table colour when the player picks others, and nothing on it turns invisible.
 */
import { names, setAttributes } from './board/nodes.js';
import { paintOf, type Paint } from './page-paint.js';

export interface Colors {
  readonly theme: string;
  readonly tableColor: string;
}

export interface Choice {
  readonly chosen: Colors;
  readonly pages: Colors;
  /** The pictures of the looks are on show. */
  readonly isChoosing: boolean;
}

/** They let the table show through, unless the page gives them a background. */
const BARS = '.header, .toolbar, .tray';

/** All that other things lie on, beside the frame itself. */
const SURFACES = `${BARS}, dialog, .message, :is(.float, .greeting) > :is(button, .grades), .cover button`;

const NO_PAINT: Paint = { painted: [], filled: [], hasAccent: false, hasBack: false, hasFaces: false };

export const dependsOnPaint = ({ chosen, pages, isChoosing }: Choice): boolean =>
  isChoosing || chosen.theme !== pages.theme || chosen.tableColor !== 'auto' || pages.tableColor !== 'auto';

export function applyLooks(frame: HTMLElement, choice: Choice): void {
  const { chosen, pages } = choice;
  const paint = dependsOnPaint(choice) ? paintOf(frame) : NO_PAINT;
  const surfaces = [...frame.querySelectorAll(SURFACES)];
  const solid = surfaces.filter((surface) => !surface.matches(BARS) || paint.filled.includes(surface));
  const kept = paint.painted.map((part) => solid.findLast((surface) => surface.contains(part)) ?? frame);
  const themeOf = (surface: Element) => (kept.includes(surface) ? pages : chosen).theme;

  // Every table colour is dark, and would swallow rings that were coloured for a light table.
  const hasDarkRings = paint.hasAccent && pages.theme === 'light' && pages.tableColor === 'auto';
  const keepsTable = kept.includes(frame) || hasDarkRings;
  const { tableColor } = keepsTable ? pages : chosen;
  setAttributes(frame, {
    'data-theme': themeOf(frame),
    'data-cloth': tableColor !== 'auto' && !paint.filled.includes(frame) && tableColor,
    // For Settings, which leaves out the pictures of what cannot change.
    'data-painted': names(keepsTable && 'table', paint.hasBack && 'back', paint.hasFaces && 'faces') || false,
  });
  for (const surface of surfaces) {
    const hasOwn = kept.includes(surface) || (solid.includes(surface) && themeOf(surface) !== themeOf(frame));
    setAttributes(surface, { 'data-theme': hasOwn && themeOf(surface) });
  }
}
