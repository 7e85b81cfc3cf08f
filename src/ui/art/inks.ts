import { css } from 'lit';

/** The colours of the card drawings. Each ink that a layer names is a class here. */
export const inkStyles = css`
  /* Court colours. A robe is warm in the red suits and cool in the black ones. */
  .card {
    --_robe: var(--game-black-color, var(--solitaire-black-color, #274a8c));
    --_trim: #c4172a;
    --_hair: #6b4a3e;
    --_beard: #e6e9ee;
  }
  .card.red {
    --_robe: currentColor;
    --_trim: #274a8c;
    --_hair: #e2a23c;
  }
  .card.suit-d {
    --_trim: #17656b;
    --_hair: #b5562a;
    --_beard: #d98a48;
  }
  .card.suit-c {
    --_robe: var(--_clubs, var(--game-black-color, var(--solitaire-black-color, #17595f)));
    --_hair: #a86f3a;
    --_beard: var(--_hair);
  }

  /* The drawing also covers the border, so that one unit is exactly a hundredth of the card's width. */
  .card svg {
    display: block;
    width: calc(100% + 2px);
    height: calc(100% + 2px);
    margin: -1px;
    border-radius: inherit;
    fill: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  /* Reset the inherited sizes, so that a resize does not restyle every path. */
  .card svg {
    --_w: initial;
    --_h: initial;
    --_radius: initial;
    --_ring-width: initial;
    --_foot-row: initial;
  }
  .card g {
    stroke: var(--_ink);
    stroke-width: 1.2;
  }
  .pip {
    fill: currentColor;
  }
  .rank {
    stroke: currentColor;
    stroke-width: 2.2;
  }
  .rank.bold {
    stroke-width: 5.2;
  }
  .robe {
    fill: var(--_robe);
  }
  .trim {
    fill: var(--_trim);
  }
  .hair {
    fill: var(--_hair);
  }
  .gold,
  .gilt {
    fill: var(--_gold);
  }
  .skin {
    fill: #fde3c8;
  }
  .linen {
    fill: #fff;
  }
  .beard {
    fill: var(--_beard);
  }
  .steel {
    fill: #dde2ea;
  }
  .leaf {
    fill: #4a9160;
  }
  .lips,
  .petal {
    fill: #d8323f;
  }
  .pip,
  .lips,
  .gilt {
    stroke: none;
  }
  .braid {
    stroke: var(--_gold);
    stroke-width: 2;
  }
  .blush {
    stroke: #f0706040;
    stroke-width: 8;
  }
  .dots {
    stroke-width: 3.8;
  }
  .ermine {
    stroke-width: 2.6;
  }
  .jewels {
    stroke: #d8323f;
    stroke-width: 5.5;
  }
  .stitch {
    stroke-width: 2.8;
    stroke-dasharray: 0 6;
  }
  .seed-pearls {
    stroke: #fff;
    stroke-width: 3.5;
    stroke-dasharray: 0 6;
  }
  .pearls {
    stroke: #d8323f;
    stroke-width: 4;
    stroke-dasharray: 0 4.5;
  }
`;
