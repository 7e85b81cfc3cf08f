import { css } from 'lit';

/**
 * Each back is a `--_pattern` of gradients, top layer first, inside a plain border. Lengths are in `--_u`, which
 * is a twentieth of the card's width. A `data-back` inside a dialog overrides that of the frame.
 */
export const backStyles = css`
  .card.face-down {
    --_u: calc(var(--_w) / 20);
    --_rules: var(--_gold) 1px, #0000 0 calc(100% - 1px), var(--_gold) 0;
    --_inset: 50% / calc(100% - var(--_u) * 3.2) calc(100% - var(--_u) * 3.2) no-repeat;
    --_keyline: linear-gradient(var(--_rules)) var(--_inset), linear-gradient(90deg, var(--_rules)) var(--_inset);
    padding: calc(var(--_u) * 0.7);
    background: var(--game-card-back-background, var(--solitaire-card-back-background, var(--_pattern), var(--_paper)));
  }

  /* A medallion, four discs that cut its gold into a star, a frame, and woven rings. */
  [data-back='auto'] .face-down,
  dialog [data-back='auto'] .face-down {
    --_cut: var(--_back) 36%, #0000 38%;
    --_star: 50% / calc(var(--_u) * 7.5) calc(var(--_u) * 7.5) no-repeat;
    --_ring: #0000 61%, var(--_weave) 66% 71%, #0000 76%;
    --_weft: calc(var(--_u) * 3) calc(var(--_u) * 3) content-box;
    --_pattern:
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
      radial-gradient(circle closest-side, var(--_gold) 35%, #0000 0), var(--_keyline),
      radial-gradient(var(--_ring)) 50% / var(--_weft),
      radial-gradient(var(--_ring)) calc(50% + var(--_u) * 1.5) calc(50% + var(--_u) * 1.5) / var(--_weft),
      linear-gradient(var(--_back), var(--_back)) content-box;
  }

  /* A lattice of double lines on blue, with a gold dot at each crossing and a pale dot in each gap. */
  [data-back='lattice'] .face-down,
  dialog [data-back='lattice'] .face-down {
    --_pane: calc(var(--_u) * 6) calc(var(--_u) * 8.6) content-box;
    --_laths: #0000 45.5%, #cfe0ff 46.7% 47.6%, #0000 48.8% 51.2%, #cfe0ff 52.4% 53.3%, #0000 54.5%;
    --_stud: var(--_gold) calc(var(--_u) * 0.55), #12307c calc(var(--_u) * 0.55 + 0.6px) calc(var(--_u) * 0.9),
      #0000 calc(var(--_u) * 0.9 + 0.6px);
    --_pearl: #9dbcf7 calc(var(--_u) * 0.32), #0000 calc(var(--_u) * 0.32 + 0.7px);
    --_across: calc(50% + var(--_u) * 3);
    --_down: calc(50% + var(--_u) * 4.3);
    --_pattern:
      radial-gradient(circle, var(--_stud)) 50% / var(--_pane),
      radial-gradient(circle, var(--_stud)) var(--_across) var(--_down) / var(--_pane),
      radial-gradient(circle, var(--_pearl)) var(--_across) 50% / var(--_pane),
      radial-gradient(circle, var(--_pearl)) 50% var(--_down) / var(--_pane),
      linear-gradient(to top right, var(--_laths)) 50% / var(--_pane),
      linear-gradient(to top left, var(--_laths)) 50% / var(--_pane),
      radial-gradient(#2a5fd0, #12307c) content-box;
  }

  /* Rows of ringed discs, each lying over the row behind it. */
  [data-back='waves'] .face-down,
  dialog [data-back='waves'] .face-down {
    --_r: calc(var(--_u) * 4.5);
    --_swell: calc(var(--_r) * 2) var(--_r) content-box;
    --_crest:
      #f4fffd 12%, #5fd0cf 17% 30%, #e2fbf7 35% 37%, #22a7b5 42% 56%, #bdf0ec 61% 63%, #0a6c8a 68% 87%,
      #f4fffd 92% 96%, #f4fffd00;
    --_between: calc(50% + var(--_r)) 0;
    --_pattern:
      radial-gradient(var(--_r) var(--_r) at 50% 150%, var(--_crest)) var(--_between) / var(--_swell),
      radial-gradient(var(--_r) var(--_r) at 50% 100%, var(--_crest)) 50% 0 / var(--_swell),
      radial-gradient(var(--_r) var(--_r) at 50% 50%, var(--_crest)) var(--_between) / var(--_swell),
      radial-gradient(var(--_r) var(--_r) at 50% 0, var(--_crest)) 50% 0 / var(--_swell);
  }

  /* Two staggered rows of half discs, cut into fans by ribs of the black that they lie on. */
  [data-back='fans'] .face-down,
  dialog [data-back='fans'] .face-down {
    --_r: calc(var(--_u) * 4.4);
    --_rows: calc(var(--_r) * 2) calc(var(--_r) * 2) content-box;
    --_ribs: conic-gradient(
      from -90deg,
      #17141c 2deg,
      #0000 6deg 24deg,
      #17141c 28deg 32deg,
      #0000 36deg 54deg,
      #17141c 58deg 62deg,
      #0000 66deg 84deg,
      #17141c 88deg 92deg,
      #0000 96deg 114deg,
      #17141c 118deg 122deg,
      #0000 126deg 144deg,
      #17141c 148deg 152deg,
      #0000 156deg 174deg,
      #17141c 178deg 180deg,
      #0000 0
    );
    --_leaf: radial-gradient(
      var(--_r) var(--_r) at 50% 100%,
      #f8e3a0 22%,
      #17141c 27% 31%,
      #a8741f 36%,
      #f3cf72 76%,
      #17141c 81% 83%,
      #d9a63c 88% 92%,
      #0000 97%
    );
    --_between: calc(50% + var(--_r));
    --_pattern:
      var(--_ribs) 50% 0 / var(--_rows), var(--_ribs) var(--_between) var(--_r) / var(--_rows),
      var(--_leaf) 50% var(--_r) / var(--_rows), var(--_leaf) var(--_between) 0 / var(--_rows),
      linear-gradient(#17141c, #17141c) content-box;
  }

  /* A frame, two hills, a moon with a disc of sky over it, stars at three spacings, and the dusk. */
  [data-back='night'] .face-down,
  dialog [data-back='night'] .face-down {
    --_moon: calc(var(--_u) * 3.8);
    --_bright: #fff6d8 calc(var(--_u) * 0.16), #0000 calc(var(--_u) * 0.16 + 0.8px);
    --_faint: #cfc8ff calc(var(--_u) * 0.06), #0000 calc(var(--_u) * 0.06 + 0.8px);
    --_pattern:
      var(--_keyline), radial-gradient(75% 20% at 15% 100%, #130f33 98%, #0000) content-box,
      radial-gradient(80% 27% at 88% 100%, #35205e 98%, #0000) content-box,
      radial-gradient(circle at 60% 33%, #221c5c calc(var(--_moon) * 0.85), #0000 calc(var(--_moon) * 0.85 + 1px))
        content-box,
      radial-gradient(circle at 50% 37%, #ffe9a8 var(--_moon), #0000 calc(var(--_moon) + 1px)) content-box,
      radial-gradient(circle at 45% 22%, var(--_bright)) 0 0 / 59% 33% content-box,
      radial-gradient(circle at 25% 70%, var(--_faint)) 0 0 / 37% 23% content-box,
      radial-gradient(circle at 80% 15%, var(--_faint)) 0 0 / 27% 29% content-box,
      linear-gradient(#221c5c 45%, #5b2f86 63%, #d0608c 79%, #ffb27a 88%) content-box;
  }

  /* Staggered flowers of five petals, with a pair of leaves between them, on coral. */
  [data-back='garden'] .face-down,
  dialog [data-back='garden'] .face-down {
    --_bed: calc(var(--_u) * 9) calc(var(--_u) * 9) content-box;
    --_between: calc(50% + var(--_u) * 4.5) calc(50% + var(--_u) * 4.5) / var(--_bed);
    --_petal: #fff4e4 calc(var(--_u) * 1), #fff4e400 calc(var(--_u) * 1 + 0.7px);
    --_foliage: #1c5a45 88%, #1c5a4500;
    --_heart: var(--_gold) calc(var(--_u) * 0.55), #c8453a calc(var(--_u) * 0.55 + 0.6px) calc(var(--_u) * 0.8),
      #0000 calc(var(--_u) * 0.8 + 0.6px);
    --_pattern:
      radial-gradient(circle, var(--_heart)) 50% / var(--_bed),
      radial-gradient(circle at 50% 31%, var(--_petal)) 50% / var(--_bed),
      radial-gradient(circle at 68% 44%, var(--_petal)) 50% / var(--_bed),
      radial-gradient(circle at 61% 65.5%, var(--_petal)) 50% / var(--_bed),
      radial-gradient(circle at 39% 65.5%, var(--_petal)) 50% / var(--_bed),
      radial-gradient(circle at 32% 44%, var(--_petal)) 50% / var(--_bed),
      radial-gradient(circle, var(--_heart)) var(--_between),
      radial-gradient(29% 8%, var(--_foliage)) var(--_between),
      radial-gradient(8% 29%, var(--_foliage)) var(--_between),
      linear-gradient(#e4674f, #cf4a44) content-box;
  }
`;
