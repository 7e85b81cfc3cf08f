import { css } from 'lit';
import { inkStyles } from './inks.js';

/** All the paint of a card. Its size and place are the table's business; `--w` is its width. */
export const cardStyles = css`
  .card {
    --paper: #fffdf8;
    --edge: #0004;
    --gold: #ecb944;
    --ink: #1b1d2b;
    --back: #9c1c2e;
    --weave: #c04d54;
    box-sizing: border-box;
    border: 1px solid var(--edge);
    border-radius: var(--klondike-card-radius, calc(var(--w) * 0.075));
    background: var(--klondike-card-face-background, var(--paper));
    box-shadow: var(--klondike-card-shadow, 0 1px calc(var(--w) * 0.04) #0004);
    color: var(--klondike-black-color, var(--ink));
    forced-color-adjust: none;
  }
  .card[part~='red'] {
    color: var(--klondike-red-color, #c4172a);
  }
  .four-color .card[part~='suit-d'] {
    color: #ab4a00;
  }
  .four-color .card[part~='suit-c'] {
    color: #12459e;
  }
  .card.buried {
    box-shadow: none;
  }
  .light .card {
    --back: #1f4b8c;
    --weave: #527db9;
  }
  .dark .card {
    --paper: #efebe2;
    --back: #17505e;
    --weave: #3d838a;
  }
  .contrast .card {
    --paper: #fff;
    --edge: #000;
    --ink: #000;
    --back: #0b35a8;
    --weave: #7f97da;
  }

  /* From the top: a medallion, four discs that cut its gold into a star, a frame, and woven rings. */
  .card[part~='face-down'] {
    --u: calc(var(--w) / 20);
    --cut: var(--back) 36%, #0000 38%;
    --star: 50% / calc(var(--u) * 7.5) calc(var(--u) * 7.5) no-repeat;
    --rules: var(--gold) 1px, #0000 0 calc(100% - 1px), var(--gold) 0;
    --frame: 50% / calc(100% - var(--u) * 3.2) calc(100% - var(--u) * 3.2) no-repeat;
    --ring: #0000 61%, var(--weave) 66% 71%, #0000 76%;
    --tile: calc(var(--u) * 3) calc(var(--u) * 3) content-box;
    padding: calc(var(--u) * 0.7);
    background: var(
      --klondike-card-back-background,
      radial-gradient(
        circle closest-side,
        var(--back) 4%,
        #0000 6% 32%,
        var(--back) 34% 39%,
        var(--weave) 41% 46%,
        var(--back) 48% 51%,
        var(--gold) 53% 54%,
        var(--back) 56% 59%,
        #0000 61%
      ),
      radial-gradient(at 0 0, var(--cut)) var(--star),
      radial-gradient(at 100% 0, var(--cut)) var(--star),
      radial-gradient(at 0 100%, var(--cut)) var(--star),
      radial-gradient(at 100% 100%, var(--cut)) var(--star),
      radial-gradient(circle closest-side, var(--gold) 35%, #0000 0),
      linear-gradient(var(--rules)) var(--frame),
      linear-gradient(90deg, var(--rules)) var(--frame),
      radial-gradient(var(--ring)) 50% / var(--tile),
      radial-gradient(var(--ring)) calc(50% + var(--u) * 1.5) calc(50% + var(--u) * 1.5) / var(--tile),
      linear-gradient(var(--back), var(--back)) content-box,
      var(--paper)
    );
  }

  ${inkStyles}
`;
