/**
 * A page that paints something has chosen its colours to go with its own theme. So the surface that it
 * lies on keeps that theme and table colour when the player picks others, and nothing on it turns invisible.
 */
import { names, setAttributes } from './board/nodes.js';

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
const SURFACES = `${BARS}, dialog, .message, .float > button, .float > .grades, .cover button`;

/** The one colour of the theme `unpainted`, by which a part shows that the page has left it alone. */
const UNPAINTED = 'rgb(1, 2, 3)';
const CLEAR = 'rgba(0, 0, 0, 0)';

function hasPaintedBackground(part: Element): boolean {
  const { backgroundColor, backgroundImage } = getComputedStyle(part);
  const hasImage = backgroundImage.includes('(') && !part.matches('button:hover');
  return hasImage || (backgroundColor !== UNPAINTED && backgroundColor !== CLEAR);
}

const isPainted = (part: Element) => getComputedStyle(part).color !== UNPAINTED || hasPaintedBackground(part);

/** The frame and its parts, but for the cards and piles. */
export const partsOf = (frame: HTMLElement): Element[] => [
  frame,
  ...frame.querySelectorAll('[part]:not(.baize *)'),
];

/** What the page has painted. */
interface Paint {
  /** Each surface that does not simply take the theme of the one under it, and whether it keeps the page's. */
  readonly surfaces: ReadonlyMap<HTMLElement, boolean>;
  readonly hasTable: boolean;
  readonly hasAccent: boolean;
  readonly hasBack: boolean;
  readonly hasFaces: boolean;
}

function paintOf(frame: HTMLElement): Paint {
  frame.dataset.theme = 'unpainted';
  const solid = [frame, ...frame.querySelectorAll<HTMLElement>(SURFACES)].filter(
    (surface) => !surface.matches(BARS) || hasPaintedBackground(surface),
  );
  const painted = partsOf(frame).filter(isPainted);
  const kept = painted.map((part) => solid.findLast((surface) => surface.contains(part)));
  const back = frame.querySelector('.face-down');
  const drawings = [...frame.querySelectorAll('[part~="art"]')];
  return {
    surfaces: new Map(solid.map((surface) => [surface, kept.includes(surface)])),
    hasTable: hasPaintedBackground(frame),
    hasAccent: !!getComputedStyle(frame).getPropertyValue('--_page-accent'),
    hasBack: !!back && hasPaintedBackground(back),
    hasFaces: drawings.length > 0 && drawings.every((art) => getComputedStyle(art).display === 'none'),
  };
}

function layCloth(frame: HTMLElement, tableColor: string): void {
  setAttributes(frame, { 'data-cloth': tableColor !== 'auto' && tableColor });
}

function applyAround(frame: HTMLElement, paint: Paint, { chosen, pages }: Choice): void {
  for (const [surface, isKept] of paint.surfaces) surface.dataset.theme = (isKept ? pages : chosen).theme;
  // Every table colour is dark, and would swallow rings that were coloured for a light table.
  const hasDarkRings = paint.hasAccent && pages.theme === 'light' && pages.tableColor === 'auto';
  const keepsTable = paint.surfaces.get(frame) || hasDarkRings;
  layCloth(frame, paint.hasTable ? 'auto' : (keepsTable ? pages : chosen).tableColor);
  // For Settings, which leaves out the pictures of what cannot change.
  frame.dataset.painted = names(keepsTable && 'table', paint.hasBack && 'back', paint.hasFaces && 'faces');
}

/** Whether anything depends on what the page has painted, which costs two passes over the styles to learn. */
export const dependsOnPaint = ({ chosen, pages, isChoosing }: Choice): boolean =>
  isChoosing || chosen.theme !== pages.theme || chosen.tableColor !== 'auto' || pages.tableColor !== 'auto';

export function applyLooks(frame: HTMLElement, choice: Choice): void {
  for (const surface of frame.querySelectorAll<HTMLElement>(SURFACES)) delete surface.dataset.theme;
  frame.dataset.theme = choice.chosen.theme;
  layCloth(frame, 'auto');
  if (!dependsOnPaint(choice)) return;

  // A page's transitions would hide the trial colour, and then fade from it.
  frame.toggleAttribute('data-trying');
  applyAround(frame, paintOf(frame), choice);
  // Styles are worked out only when something asks.
  frame.getAnimations({ subtree: true });
  frame.toggleAttribute('data-trying');
}
