// The prints that cards leave in the cascade. They are thousands, so they are pixels and not nodes.
import type { Layout, Point, Room } from '../../table/layout.js';

/** A likeness of a card, drawn once and printed often. */
export type Stamp = HTMLCanvasElement;

type Pen = CanvasRenderingContext2D;

/** Beyond these, sharper trails are not worth their memory. */
const MOST_PIXEL_RATIO = 1.5;
const MOST_PIXELS = 2_000_000;

/** The width of a card in the units of its drawing. */
const DRAWING_WIDTH = 100;

function paintPaper(pen: Pen, style: CSSStyleDeclaration, { cardWidth, cardHeight }: Layout): void {
  const border = parseFloat(style.borderTopWidth);
  const corner = style.borderTopLeftRadius;
  const radius = (parseFloat(corner) || 0) * (corner.includes('%') ? cardWidth / 100 : 1);
  pen.roundRect(border / 2, border / 2, cardWidth - border, cardHeight - border, radius);
  // White stands in for a paper that is only a picture.
  for (const color of ['#fff', style.backgroundColor]) {
    pen.fillStyle = color;
    pen.fill();
  }
  // Without an edge, a trail would be one blot.
  pen.strokeStyle = border ? style.borderTopColor : '#0004';
  pen.lineWidth = border || 1;
  pen.stroke();
  // Again, in place of the shadow that sets a real card off from the next.
  pen.stroke();
  pen.clip();
}

function paintShape(pen: Pen, shape: SVGPathElement): void {
  const { fill, stroke, strokeWidth, strokeDasharray } = getComputedStyle(shape);
  const outline = new Path2D(shape.getAttribute('d')!);
  const group = shape.closest('g')?.transform.baseVal;
  pen.save();
  for (const { matrix: m } of group ?? []) pen.transform(m.a, m.b, m.c, m.d, m.e, m.f);
  if (fill !== 'none') {
    pen.fillStyle = fill;
    pen.fill(outline);
  }
  if (stroke !== 'none') {
    pen.strokeStyle = stroke;
    pen.lineWidth = parseFloat(strokeWidth);
    pen.setLineDash(strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    pen.stroke(outline);
  }
  pen.restore();
}

/** A canvas under the cards, as large as the board. */
export class Trails {
  readonly node: HTMLCanvasElement;

  readonly #layout: Layout;
  readonly #scale: number;

  constructor(board: HTMLElement, { width, height }: Room, layout: Layout) {
    this.#layout = layout;
    this.#scale = Math.min(devicePixelRatio, MOST_PIXEL_RATIO, Math.sqrt(MOST_PIXELS / (width * height)));
    this.node = this.#canvas(width, height);
    this.node.className = 'trails';
    this.node.setAttribute('aria-hidden', 'true');
    board.append(this.node);
  }

  /** From the card's computed styles, so that it has a page's colours and corners. */
  stampOf(card: HTMLElement): Stamp {
    const { cardWidth, cardHeight } = this.#layout;
    const stamp = this.#canvas(cardWidth, cardHeight);
    const pen = stamp.getContext('2d');
    if (!pen) return stamp;
    pen.scale(this.#scale, this.#scale);
    paintPaper(pen, getComputedStyle(card), this.#layout);
    const drawing = card.querySelector('svg');
    if (!drawing || getComputedStyle(drawing).display === 'none') return stamp;
    pen.scale(cardWidth / DRAWING_WIDTH, cardWidth / DRAWING_WIDTH);
    pen.lineCap = 'round';
    pen.lineJoin = 'round';
    for (const shape of drawing.querySelectorAll('path')) paintShape(pen, shape);
    return stamp;
  }

  /** On whole pixels, which keeps it sharp and makes it a plain copy. */
  print(stamp: Stamp, { x, y }: Point): void {
    this.node.getContext('2d')?.drawImage(stamp, Math.round(x * this.#scale), Math.round(y * this.#scale));
  }

  remove(): void {
    this.node.remove();
    // Safari frees the pixels of a canvas late, unless it is emptied.
    this.node.width = 0;
  }

  #canvas(width: number, height: number): HTMLCanvasElement {
    const canvas = document.createElement('canvas');
    canvas.width = Math.ceil(width * this.#scale);
    canvas.height = Math.ceil(height * this.#scale);
    return canvas;
  }
}
