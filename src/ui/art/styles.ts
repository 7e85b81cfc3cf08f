import { css } from 'lit';

/** All the paint of a card. Its size and place are the table's business; `--_w` is its width. */
export const cardStyles = css`
  .frame {
    --_w: 44px;
  }
  .card {
    --_paper: #fffdf8;
    --_edge: #0004;
    --_gold: #ecb944;
    --_ink: #1b1d2b;
    --_back: #9c1c2e;
    --_weave: #c04d54;
    box-sizing: border-box;
    border: 1px solid var(--_edge);
    border-radius: var(--game-card-radius, calc(var(--_w) * 0.075));
    background: var(--game-card-face-background, var(--_paper));
    box-shadow: var(--game-card-shadow, 0 1px calc(var(--_w) * 0.04) #0004);
    color: var(--game-black-color, var(--_ink));
    forced-color-adjust: none;
  }
  .card.red {
    color: var(--game-red-color, #c4172a);
  }
  .four-color .card.suit-d {
    color: #ab4a00;
  }
  .four-color .card.suit-c {
    color: #12459e;
  }
  .card.sample {
    position: relative;
    display: inline-block;
    flex: none;
    width: var(--_w);
    height: calc(var(--_w) * 1.4);
    vertical-align: top;
  }
  .card.buried {
    box-shadow: none;
  }
  .light .card {
    --_back: #1f4b8c;
    --_weave: #527db9;
  }
  .dark .card {
    --_paper: #efebe2;
    --_back: #17505e;
    --_weave: #3d838a;
  }
  .contrast .card {
    --_paper: #fff;
    --_edge: #000;
    --_ink: #000;
    --_back: #0b35a8;
    --_weave: #7f97da;
  }

  /* From the top: a medallion, four discs that cut its gold into a star, a frame, and woven rings. */
  .card.face-down {
    --_u: calc(var(--_w) / 20);
    --_cut: var(--_back) 36%, #0000 38%;
    --_star: 50% / calc(var(--_u) * 7.5) calc(var(--_u) * 7.5) no-repeat;
    --_rules: var(--_gold) 1px, #0000 0 calc(100% - 1px), var(--_gold) 0;
    --_frame: 50% / calc(100% - var(--_u) * 3.2) calc(100% - var(--_u) * 3.2) no-repeat;
    --_ring: #0000 61%, var(--_weave) 66% 71%, #0000 76%;
    --_tile: calc(var(--_u) * 3) calc(var(--_u) * 3) content-box;
    padding: calc(var(--_u) * 0.7);
    background: var(
      --game-card-back-background,
      radial-gradient(
        circle closest-side,
        var(--_back) 4%,
        #0000 6% 32%,
        var(--_back) 34% 39%,
        var(--_weave) 41% 46%,
        var(--_back) 48% 51%,
        var(--_gold) 53% 54%,
        var(--_back) 56% 59%,
        #0000 61%
      ),
      radial-gradient(at 0 0, var(--_cut)) var(--_star),
      radial-gradient(at 100% 0, var(--_cut)) var(--_star),
      radial-gradient(at 0 100%, var(--_cut)) var(--_star),
      radial-gradient(at 100% 100%, var(--_cut)) var(--_star),
      radial-gradient(circle closest-side, var(--_gold) 35%, #0000 0),
      linear-gradient(var(--_rules)) var(--_frame),
      linear-gradient(90deg, var(--_rules)) var(--_frame),
      radial-gradient(var(--_ring)) 50% / var(--_tile),
      radial-gradient(var(--_ring)) calc(50% + var(--_u) * 1.5) calc(50% + var(--_u) * 1.5) / var(--_tile),
      linear-gradient(var(--_back), var(--_back)) content-box,
      var(--_paper)
    );
  }
`;
