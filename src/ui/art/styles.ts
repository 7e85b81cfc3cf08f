import { css } from 'lit';

/**
 * The background and colours of a card. The board positions the card, and `--_w` is its width. Themes and suit
 * colours only set inherited properties, so the nearest ancestor wins. The pictures in Settings rely on that.
 */
export const cardStyles = css`
  .frame {
    --_w: 44px;
  }
  .felt,
  .light,
  .dark,
  .contrast {
    --_paper: #fffdf8;
    --_edge: #0004;
    --_ink: #1b1d2b;
    --_back: #9c1c2e;
    --_weave: #c04d54;
  }
  .light {
    --_back: #1f4b8c;
    --_weave: #527db9;
  }
  .dark {
    --_paper: #efebe2;
    --_back: #17505e;
    --_weave: #3d838a;
  }
  .contrast {
    --_paper: #fff;
    --_edge: #000;
    --_ink: #000;
    --_back: #0b35a8;
    --_weave: #7f97da;
  }
  .four-color {
    --_diamonds: #ab4a00;
    --_clubs: #12459e;
  }
  /* A host page with dark faces sets a light colour for the black suits. These two suits then become light as well. */
  @supports (color: oklch(from red clamp(0.4, l, 0.7) 0.1 0)) {
    .four-color {
      --_spades: var(--game-black-color, var(--solitaire-black-color, #000));
      --_diamonds: oklch(from var(--_spades) clamp(0.525, l, 0.78) 0.143 50);
      --_clubs: oklch(from var(--_spades) clamp(0.42, l, 0.72) 0.15 261);
    }
  }
  .two-color {
    --_diamonds: initial;
    --_clubs: initial;
  }

  .card {
    --_gold: #ecb944;
    --_red: var(--game-red-color, var(--solitaire-red-color, #c4172a));
    --_black: var(--game-black-color, var(--solitaire-black-color, var(--_ink)));
    box-sizing: border-box;
    border: 1px solid var(--_edge);
    border-radius: var(--game-card-radius, var(--solitaire-card-radius, calc(var(--_w) * 0.075)));
    background: var(--game-card-face-background, var(--solitaire-card-face-background, var(--_paper)));
    box-shadow: var(--game-card-shadow, var(--solitaire-card-shadow, 0 1px calc(var(--_w) * 0.04) #0004));
    color: var(--_black);
    forced-color-adjust: none;
  }
  .card.red {
    color: var(--_red);
  }
  .card.suit-d {
    color: var(--_diamonds, var(--_red));
  }
  .card.suit-c {
    color: var(--_clubs, var(--_black));
  }
  .card.buried {
    box-shadow: none;
  }
  /* A back has about ten gradient layers, so it is not painted when another card covers it completely. */
  .card.face-down.buried {
    background: none;
  }
  .card.sample {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--_w);
    height: calc(var(--_w) * 1.4);
    vertical-align: top;
  }

  /* Hide the symbols that the next card would cut in half, shortly before that card lands. */
  .covered-below .under-rank,
  .covered-below .field,
  .covered-beside .field {
    opacity: 0;
    transition: opacity calc(var(--game-move-duration, var(--solitaire-move-duration, 230ms)) * 0.6) step-end;
  }
  .still .card * {
    transition: none;
  }
`;
