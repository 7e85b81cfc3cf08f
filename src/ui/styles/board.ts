import { css } from 'lit';

/**
 * The styles of piles and of card states. A selected card has a solid ring, a hinted card a double ring, and a
 * target a dashed ring.
 */
export const boardStyles = css`
  .board {
    --_ring-width: max(3px, var(--_w) * 0.036);
    --_radius: var(--game-card-radius, var(--solitaire-card-radius, calc(var(--_w) * 0.075)));
    position: absolute;
    inset: 0;
  }
  .probe {
    position: absolute;
    visibility: hidden;
    width: var(--game-gap, var(--solitaire-gap, 9999px));
    height: var(--game-card-max-width, var(--solitaire-card-max-width, 9999px));
    transform: scale(0);
    transition-property: none;
    transition-duration: var(--game-move-duration, var(--solitaire-move-duration, 230ms));
  }
  .corner-mark {
    position: absolute;
    top: 0;
    left: 0;
  }
  .across {
    left: 100%;
  }
  .down {
    top: 100%;
  }
  /*
   * The browser styles a pseudo-element wherever a rule matches, even without content, so these selectors are
   * narrow.
   */
  .group,
  .place,
  .holder,
  .pile,
  .card,
  .old-side,
  .target::before,
  .board :focus-visible::after {
    position: absolute;
    top: 0;
    left: 0;
    width: var(--_w);
    height: var(--_h);
  }
  .carrier,
  .counter {
    position: absolute;
    top: 0;
    left: 0;
  }
  .place {
    height: 100%;
  }
  .holder {
    transform-origin: 50% calc(var(--_h) / 2);
  }
  /* The old side is visible only during its animation, so it disappears on time even if its node is removed late. */
  .old-side {
    z-index: 1;
    opacity: 0;
    pointer-events: none;
  }
  /* The waste is included so that the rule also covers a card that is still moving there. */
  .movable,
  .movable .card,
  .waste.playable {
    cursor: grab;
    touch-action: none;
  }
  /* A thumb that slips on the stock must not start a scroll, which would cancel its tap. */
  .stock:not(.locked) {
    cursor: pointer;
    touch-action: none;
  }
  .count {
    position: absolute;
    top: calc(var(--_h) * 0.94);
    left: calc(var(--_w) / 2);
    display: grid;
    justify-items: center;
    padding: 0 0.4em;
    border-radius: 0.7em;
    background: #111;
    color: #fff;
    font-size: max(11px, var(--_w) * 0.13);
    font-weight: 600;
    white-space: nowrap;
    direction: ltr;
    transform: translate(-50%, -100%);
  }
  .count small {
    width: max-content;
    max-width: var(--_w);
    margin: 0 -0.4em 0.25em;
    font-size: max(10px, 0.8em);
    font-weight: 400;
    line-height: 1.1;
    text-align: center;
    white-space: normal;
  }
  @container (max-height: 240px) {
    .count small {
      display: none;
    }
  }
  .streak {
    top: calc(var(--_h) * 1.04);
    background: #fd5;
    color: #111;
    font-size: calc(max(13px, var(--_w) * 0.17) * min(1 + var(--_streak) / 16, 1.7));
    font-weight: 800;
    box-shadow: 0 0 min(var(--_streak) * 2px, 24px) #fd5;
    animation: pop 0.25s ease-out;
  }
  @keyframes pop {
    from {
      transform: translate(-50%, -100%) scale(1.7);
    }
  }

  .pile {
    --_pile-color: var(--game-pile-color, var(--solitaire-pile-color, var(--_page-mark, var(--_mark))));
    display: grid;
    place-content: center;
    justify-items: center;
    border: max(1px, var(--_w) * 0.016) solid var(--_pile-color);
    border-radius: var(--_radius);
    background: var(--_well);
    color: var(--_pile-color);
    font-size: max(12px, var(--_w) * 0.2);
    font-weight: 700;
  }
  .pile.short {
    height: var(--_outline-height);
    overflow: hidden;
  }
  .pile:not(.bare),
  .pile[part~='waste'] {
    border-color: #0000;
  }
  .pile[part~='place'],
  .pile[part~='cleared'] {
    border-color: #0000;
    background: none;
  }
  /* The cards of the row above may still cover the top of this place. */
  .pile[part~='place'] {
    align-content: end;
  }
  .pile[part~='cleared'] .icon {
    color: var(--_accent);
    fill: currentColor;
    animation: shine 0.6s ease-out;
  }
  @keyframes shine {
    from {
      transform: scale(3) rotate(-144deg);
      opacity: 0;
    }
  }
  .pile svg {
    width: calc(var(--_w) * 0.9);
  }
  .pile[part~='stock'] {
    color: inherit;
  }
  .pile .icon {
    width: calc(var(--_w) * 0.5);
    height: auto;
  }

  .card[part~='blocked']::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: #0002;
  }
  /* A blocked card keeps its rank and suit at full strength. The art in its middle is dimmed. */
  .card[part~='blocked'] g,
  .card[part~='blocked']:not(.covered-below) svg > .field {
    opacity: 0.2;
  }
  .card[part~='blocked'] .under-rank {
    opacity: 0;
  }
  .card[part~='selected'] {
    outline: var(--_ring-width) solid var(--_accent);
    outline-offset: -1px;
    box-shadow: 0 0 calc(var(--_w) * 0.3) var(--_accent);
  }
  .card[part~='hinted'] {
    outline: calc(var(--_ring-width) * 2) double var(--_accent);
    outline-offset: -1px;
  }
  /* The cards of a run cut off the edges between them, so that their outlines join into one ring. */
  :is(.open-above, .open-below) > .card[part] {
    outline-offset: 0;
    box-shadow: none;
    clip-path: inset(var(--_clip-top, -50%) -50% var(--_clip-bottom, -50%));
  }
  .open-above > .card {
    --_clip-top: 0;
    border-top-left-radius: 0;
    border-top-right-radius: 0;
  }
  .open-below > .card {
    --_clip-bottom: var(--_radius);
  }
  .card[part~='dragging'] {
    box-shadow: 0 calc(var(--_w) * 0.1) calc(var(--_w) * 0.22) #0006;
  }
  .holder:has([part~='dragging']) {
    cursor: grabbing;
  }
  .bare[part~='target'],
  .target::before {
    content: '';
    border-radius: var(--_radius);
    outline: var(--_ring-width) dashed var(--_accent);
    outline-offset: 1px;
  }
  .aim .bare[part~='target'],
  .holder.aim::before {
    outline-style: solid;
    box-shadow: 0 0 calc(var(--_w) * 0.3) var(--_accent);
  }

  /* A sheet stays above the row at the bottom of the table. After a win, it may cover that row. */
  .sheet dialog:not(.win) {
    margin-bottom: var(--_foot-row, 0);
  }

  [data-show] :is(.place, .counter) {
    opacity: 0;
  }
  .trails {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  [data-leaping] {
    z-index: 2147483647 !important;
  }

  /* A white ring between two black rings is visible on any card and any table. */
  .place:focus,
  .holder:focus {
    outline: 0;
  }
  .place:focus-visible::after,
  .holder:focus-visible::after {
    content: '';
    border-radius: var(--_radius);
    box-shadow:
      inset 0 0 0 2px #000,
      0 0 0 3px #fff,
      0 0 0 5px #000;
    pointer-events: none;
    forced-color-adjust: none;
  }
`;
