import { css } from 'lit';

/**
 * The table colours, which work with any theme. All are dark enough for the same white text, marks and gold rings.
 * `applyAppearance` in surfaces.ts decides whether the chosen colour is used.
 */
export const tableStyles = css`
  [data-cloth] {
    --_table: var(--_nap), radial-gradient(120% 100% at 50% 30%, var(--_lit), var(--_shade)) var(--_lit);
    --_text: #fff;
    --_bar: #0005;
    --_well: #0003;
    --_mark: #fffa;
    --_glow: #fd5;
  }
  [data-cloth]:where([data-theme='contrast']) {
    --_table: var(--_shade);
    --_bar: #000;
    --_mark: #fff;
    --_glow: #ff0;
  }
  [data-cloth='green'] {
    --_lit: #2c7a33;
    --_shade: #0f3d17;
  }
  [data-cloth='teal'] {
    --_lit: #11767a;
    --_shade: #063a40;
  }
  [data-cloth='blue'] {
    --_lit: #2563a8;
    --_shade: #0e2a55;
  }
  [data-cloth='plum'] {
    --_lit: #73407f;
    --_shade: #321740;
  }
  [data-cloth='red'] {
    --_lit: #962b35;
    --_shade: #470f18;
  }
  [data-cloth='slate'] {
    --_lit: #515e6d;
    --_shade: #212830;
  }
`;
