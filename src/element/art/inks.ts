import { css } from 'lit';

/** The paint of the drawing on a card: each ink that a layer names is a class here. */
export const inkStyles = css`
  /* Court colours. A robe is warm in the red suits and cool in the black ones. */
  .card {
    --robe: var(--klondike-black-color, #274a8c);
    --trim: #c4172a;
    --hair: #6b4a3e;
    --beard: #e6e9ee;
  }
  .card[part~='red'] {
    --robe: currentColor;
    --trim: #274a8c;
    --hair: #e2a23c;
  }
  .card[part~='suit-d'] {
    --trim: #17656b;
    --hair: #b5562a;
    --beard: #d98a48;
  }
  .card[part~='suit-c'] {
    --robe: var(--klondike-black-color, #17595f);
    --hair: #a86f3a;
    --beard: var(--hair);
  }
  .four-color .card[part~='suit-c'] {
    --robe: currentColor;
  }

  /* The drawing lies over the border too, so its units are exactly a hundredth of the card's width. */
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
  .card g {
    stroke: var(--ink);
    stroke-width: 1.2;
  }
  .card .pip {
    fill: currentColor;
  }
  .card .rank {
    stroke: currentColor;
    stroke-width: 2.2;
  }
  .card .rank.bold {
    stroke-width: 5.2;
  }
  .card .robe {
    fill: var(--robe);
  }
  .card .trim {
    fill: var(--trim);
  }
  .card .hair {
    fill: var(--hair);
  }
  .card .gold,
  .card .gilt {
    fill: var(--gold);
  }
  .card .skin {
    fill: #fde3c8;
  }
  .card .linen {
    fill: #fff;
  }
  .card .beard {
    fill: var(--beard);
  }
  .card .steel {
    fill: #dde2ea;
  }
  .card .leaf {
    fill: #4a9160;
  }
  .card .lips,
  .card .petal {
    fill: #d8323f;
  }
  .card .pip,
  .card .lips,
  .card .gilt {
    stroke: none;
  }
  .card .braid {
    stroke: var(--gold);
    stroke-width: 2;
  }
  .card .blush {
    stroke: #f0706040;
    stroke-width: 8;
  }
  .card .dots {
    stroke-width: 3.8;
  }
  .card .ermine {
    stroke-width: 2.6;
  }
  .card .jewels {
    stroke: #d8323f;
    stroke-width: 5.5;
  }
  .card .stitch {
    stroke-width: 2.8;
    stroke-dasharray: 0 6;
  }
  .card .seed-pearls {
    stroke: #fff;
    stroke-width: 3.5;
    stroke-dasharray: 0 6;
  }
  .card .pearls {
    stroke: #d8323f;
    stroke-width: 4;
    stroke-dasharray: 0 4.5;
  }
`;
