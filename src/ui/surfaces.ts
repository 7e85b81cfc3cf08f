/**
 * A host page that styles a part has chosen colours that suit the theme that it set. So the surface behind that
 * part keeps the host page's theme and table colour, even when the player picks others. Otherwise the part could
 * become invisible.
 */
import { names, setAttributes } from './board/nodes.js';
import { paintOf, type Paint } from './page-paint.js';

export interface Colors {
  readonly theme: string;
  readonly tableColor: string;
}

export interface ColorChoice {
  readonly chosen: Colors;
  readonly hostPage: Colors;
  /** True while Settings shows the appearance pickers. */
  readonly isPickerOpen: boolean;
}

/** The bars are transparent, unless the host page gives them a background. */
const BARS = '.header, .toolbar, .tray';

/** The elements, other than the frame, that can be the background of a part. */
const SURFACES = `${BARS}, dialog, .message, .messages > button, .cover button`;

const NO_PAINT: Paint = { painted: [], filled: [], hasAccent: false, hasBack: false, hasFaces: false };

export const dependsOnPaint = ({ chosen, hostPage, isPickerOpen }: ColorChoice): boolean =>
  isPickerOpen ||
  chosen.theme !== hostPage.theme ||
  chosen.tableColor !== 'auto' ||
  hostPage.tableColor !== 'auto';

export function applyAppearance(frame: HTMLElement, choice: ColorChoice): void {
  const { chosen, hostPage } = choice;
  const paint = dependsOnPaint(choice) ? paintOf(frame) : NO_PAINT;
  const surfaces = [...frame.querySelectorAll(SURFACES)];
  const solid = surfaces.filter((surface) => !surface.matches(BARS) || paint.filled.includes(surface));
  const kept = paint.painted.map((part) => solid.findLast((surface) => surface.contains(part)) ?? frame);
  const themeOf = (surface: Element) => (kept.includes(surface) ? hostPage : chosen).theme;

  // Every table colour is dark, and would hide highlight rings whose colour was chosen for a light table.
  const hasDarkRings = paint.hasAccent && hostPage.theme === 'light' && hostPage.tableColor === 'auto';
  const keepsTable = kept.includes(frame) || hasDarkRings;
  const { tableColor } = keepsTable ? hostPage : chosen;
  setAttributes(frame, {
    'data-theme': themeOf(frame),
    'data-cloth': tableColor !== 'auto' && !paint.filled.includes(frame) && tableColor,
    // Settings uses this to hide the pickers that would have no effect.
    'data-painted': names(keepsTable && 'table', paint.hasBack && 'back', paint.hasFaces && 'faces') || false,
  });
  for (const surface of surfaces) {
    const hasOwn = kept.includes(surface) || (solid.includes(surface) && themeOf(surface) !== themeOf(frame));
    setAttributes(surface, { 'data-theme': hasOwn && themeOf(surface) });
  }
}
