import { css } from 'lit';

/** All the paint of a card. Its size and place are the table's business; `--w` is its width. */
export const cardStyles = css`
  .card {
    --paper: #fffdf8;
    --edge: #0004;
    --gold: #ecb944;
    --ink: #1b1d2b;
    --back: #9c1c2e;
    --weave: #d9737388;
    box-sizing: border-box;
    border: 1px solid var(--edge);
    border-radius: var(--klondike-card-radius, calc(var(--w) * 0.075));
    background: var(--klondike-card-face-background, var(--paper));
    box-shadow: var(--klondike-card-shadow, 0 1px calc(var(--w) * 0.04) #0005);
    color: var(--klondike-black-color, var(--ink));
    forced-color-adjust: none;
  }
  .card.buried {
    box-shadow: none;
  }
  .light .card {
    --back: #1f4b8c;
    --weave: #7fa8e088;
  }
  .dark .card {
    --paper: #efebe2;
    --back: #17505e;
    --weave: #5fb0b088;
  }
  .contrast .card {
    --paper: #fff;
    --edge: #000;
    --ink: #000;
    --back: #0b35a8;
    --weave: #fff8;
  }

  /* From the top: a star cut out by four discs, its medallion, a gold frame, and woven rings. */
  .card[part~='face-down'] {
    --u: calc(var(--w) / 20);
    --cut: var(--back) 49%, #0000 52%;
    --star: 50% / calc(var(--u) * 6) calc(var(--u) * 6) no-repeat;
    --ring: #0000 62%, var(--weave) 66% 71%, #0000 75%;
    --tile: calc(var(--u) * 3) calc(var(--u) * 3) content-box;
    padding: calc(var(--u) * 0.9);
    background: var(
      --klondike-card-back-background,
      radial-gradient(at 0 0, var(--back) 34%, #0000 36%) var(--star),
      radial-gradient(at 100% 0, var(--back) 34%, #0000 36%) var(--star),
      radial-gradient(at 0 100%, var(--back) 34%, #0000 36%) var(--star),
      radial-gradient(at 100% 100%, var(--back) 34%, #0000 36%) var(--star),
      radial-gradient(circle closest-side, var(--gold) 32%, var(--back) 33% 44%, var(--gold) 45% 46%, var(--back) 47% 50%, var(--paper) 51% 54%, var(--back) 55% 59%, #0000 60%),
      radial-gradient(var(--ring)) 50% / var(--tile),
      radial-gradient(var(--ring)) calc(50% + var(--u) * 1.5) calc(50% + var(--u) * 1.5) / var(--tile),
      linear-gradient(var(--back), var(--back)) content-box,
      var(--paper)
    );
  }

  /* Court colours. A robe is warm in the red suits and cool in the black ones. */
  .card {
    --robe: var(--klondike-black-color, #274a8c);
    --trim: #c4172a;
    --hair: #5d4037;
  }
  .card[part~='red'] {
    --robe: currentColor;
    --trim: #274a8c;
    --hair: #e2a23c;
    color: var(--klondike-red-color, #c4172a);
  }
  .card[part~='suit-d'] {
    --trim: #17656b;
    --hair: #b5562a;
  }
  .card[part~='suit-c'] {
    --robe: var(--klondike-black-color, #17595f);
    --hair: #a86f3a;
  }
  .four-color .card[part~='suit-d'] {
    color: #ab4a00;
  }
  .four-color .card[part~='suit-c'] {
    color: #12459e;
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
  .pip { fill: currentColor; }
  .rank { stroke: currentColor; stroke-width: 2.2; }
  .rank.bold { stroke-width: 5.2; }
  .robe { fill: var(--robe); }
  .trim { fill: var(--trim); }
  .hair { fill: var(--hair); }
  .gold, .gilt { fill: var(--gold); }
  .skin { fill: #fde3c8; }
  .linen { fill: #fff; }
  .silver, .steel { fill: #dde2ea; }
  .leaf { fill: #4a9160; }
  .lips, .petal { fill: #d8323f; }
  .lips, .gilt { stroke: none; }
  .braid { stroke: var(--gold); }
  g .braid { stroke-width: 1.8; }
  .blush { stroke: #f0706040; stroke-width: 8; }
  .dots { stroke-width: 3.8; }
  .ermine { stroke-width: 2.6; }
  .jewels { stroke: #d8323f; stroke-width: 5.5; }
  .stitch { stroke-width: 2.8; stroke-dasharray: 0 6; }
  .pearls { stroke: #d8323f; stroke-width: 4; stroke-dasharray: 0 4.5; }
`;
