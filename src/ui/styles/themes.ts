import { css } from 'lit';

/**
 * The defaults are set here, because on `:host` they would override values that an ancestor sets. The `_` prefix
 * avoids clashes with the host page's own custom properties in its `::part()` rules and slotted content.
 */
export const themeStyles = css`
  .frame,
  [data-theme] {
    --_nap:
      repeating-linear-gradient(45deg, #ffffff05 0 1px, #0000 0 3px),
      repeating-linear-gradient(-45deg, #00000009 0 1px, #0000 0 3px);
    --_table: var(--_theme-table);
    --_theme-table: var(--_nap),
      radial-gradient(120% 100% at 50% 30%, #1c7c4e, #11603b 55%, #0a4229) #11603b;
    --_text: #fff;
    --_bar: #0106;
    --_well: #0213;
    --_mark: #fff6;
    --_glow: #fd5;
    --_accent: var(--game-accent-color, var(--solitaire-accent-color, var(--_glow)));
    --_panel: #fffdf8;
    --_panel-text: #122;
    --_tint: #1231;
    --_line: #1239;
    --_primary: #11603b;
    --_on-primary: #fff;
    color-scheme: light;
  }
  [data-theme='light'] {
    --_theme-table: radial-gradient(120% 100% at 50% 20%, #f3f0e8, #dcd6c8) #f3f0e8;
    --_text: #223;
    --_bar: #fff8;
    --_well: #4321;
    --_mark: #4326;
    --_glow: #06d;
    --_panel: #fff;
    --_panel-text: #223;
    --_primary: #1f4b8c;
  }
  [data-theme='dark'] {
    --_theme-table: radial-gradient(120% 100% at 50% 20%, #252c39, #10131a) #252c39;
    --_text: #eee;
    --_bar: #0004;
    --_well: #ffffff05;
    --_mark: #fff4;
    --_glow: #fb5;
    --_panel: #2a313e;
    --_panel-text: #eee;
    --_tint: #fff1;
    --_line: #fff8;
    --_primary: #8dd;
    --_on-primary: #122;
    color-scheme: dark;
  }
  [data-theme='contrast'] {
    --_theme-table: #000;
    --_bar: #222;
    --_well: #000;
    --_mark: #fff;
    --_glow: #ff0;
    --_panel: #000;
    --_panel-text: #fff;
    --_tint: #fff3;
    --_line: #fff;
    --_primary: #ff0;
    --_on-primary: #000;
    color-scheme: dark;
  }
  [data-theme='unpainted'] {
    --_theme-table: #010203;
    --_text: #010203;
    --_bar: #010203;
    --_panel: #010203;
    --_panel-text: #010203;
    --_tint: #010203;
    --_primary: #010203;
    --_on-primary: #010203;
  }
  [data-theme='unpainted'] .card.face-down {
    --_pattern: none;
    --_paper: #010203;
  }
  /* The pictures in Settings need these values, because their dialog may have another theme. So does page-paint.ts. */
  .frame {
    --_frame-table: var(--_table);
    --_bare-table: var(--_theme-table);
    --_page-accent: var(--game-accent-color, var(--solitaire-accent-color));
  }
  :where(.header, .toolbar)[data-theme] {
    color: var(--game-text-color, var(--solitaire-text-color, var(--_text)));
  }
  /* The host page's text colour is readable on its table, so marks in that colour are visible too. */
  @supports (color: color-mix(in srgb, red, red)) {
    .frame {
      --_page-mark: color-mix(in srgb, var(--game-text-color, var(--solitaire-text-color)) 45%, #0000);
    }
  }
  @media (forced-colors: active) {
    .frame[data-theme],
    [data-theme] {
      --_page-mark: initial;
      --_accent: Highlight;
      --_primary: Highlight;
      --_mark: CanvasText;
      --_line: CanvasText;
    }
  }
`;
