/**
 * A page that paints something has chosen its colours to go with its own theme. So the surface that it
 * lies on keeps that theme when the player picks another, and nothing on it turns invisible.
 */

interface Themes {
  readonly chosen: string;
  readonly pages: string;
}

/** They let the table show through, unless the page gives them a background. */
const BARS = '.header, .toolbar, .tray';

/** All that other things lie on, beside the frame itself. */
const SURFACES = `${BARS}, dialog, .message, .float button, .cover button`;

/** The one colour of the theme `unpainted`, by which a part shows that the page has left it alone. */
const UNPAINTED = 'rgb(1, 2, 3)';
const CLEAR = 'rgba(0, 0, 0, 0)';

function hasPaintedBackground(part: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(part);
  const isBare = backgroundColor === CLEAR && (backgroundImage === 'none' || part.matches('button:hover'));
  return backgroundColor !== UNPAINTED && !isBare;
}

const isPainted = (part: Element) => getComputedStyle(part).color !== UNPAINTED || hasPaintedBackground(part);

/** The frame and its parts, but for the cards and piles. */
export const partsOf = (frame: HTMLElement): Element[] => [
  frame,
  ...frame.querySelectorAll('[part]:not(.baize *)'),
];

/** The theme of each surface that does not simply take that of the one under it. */
function themesOf(frame: HTMLElement, { chosen, pages }: Themes): Map<HTMLElement, string> {
  frame.dataset.theme = 'unpainted';
  const solid = [frame, ...frame.querySelectorAll<HTMLElement>(SURFACES)].filter(
    (surface) => !surface.matches(BARS) || hasPaintedBackground(surface),
  );
  const painted = partsOf(frame).filter(isPainted);
  const kept = painted.map((part) => solid.findLast((surface) => surface.contains(part)));
  return new Map(solid.map((surface) => [surface, kept.includes(surface) ? pages : chosen]));
}

export function applyThemes(frame: HTMLElement, themes: Themes): void {
  for (const surface of frame.querySelectorAll<HTMLElement>(SURFACES)) delete surface.dataset.theme;
  frame.dataset.theme = themes.chosen;
  if (themes.chosen === themes.pages) return;

  // A page's transitions would hide the trial colour, and then fade from it.
  frame.toggleAttribute('data-trying');
  for (const [surface, theme] of themesOf(frame, themes)) surface.dataset.theme = theme;
  // Styles are worked out only when something asks.
  frame.getAnimations({ subtree: true });
  frame.toggleAttribute('data-trying');
}
