import { css } from 'lit';

/** Defaults live here and not on the host, where they would hide what an ancestor sets. */
export const themeStyles = css`
  .frame {
    --table:
      repeating-linear-gradient(45deg, #ffffff05 0 1px, #0000 0 3px),
      repeating-linear-gradient(-45deg, #00000009 0 1px, #0000 0 3px),
      radial-gradient(120% 100% at 50% 30%, #1c7c4e, #11603b 55%, #0a4229) #11603b;
    --text: #fff;
    --bar: #00140a59;
    --well: #00200f33;
    --mark: #ffffff59;
    --glow: #ffd65c;
    --accent: var(--klondike-accent-color, var(--glow));
    --panel: #fffdf6;
    --panel-text: #1c2a23;
    --tint: #1c2a2312;
    --line: #1c2a2390;
    --primary: #14653f;
    --on-primary: #fff;
    color-scheme: light;
  }
  .light {
    --table: radial-gradient(120% 100% at 50% 20%, #f3f0e8, #dcd6c8) #e8e3d8;
    --text: #26282f;
    --bar: #ffffff8c;
    --well: #4a3c1a12;
    --mark: #4a3c1a66;
    --glow: #0a62d0;
    --panel: #fff;
    --panel-text: #26282f;
    --primary: #1f4b8c;
  }
  .dark {
    --table: radial-gradient(120% 100% at 50% 20%, #252c39, #10131a) #1a1f29;
    --text: #e6eaf0;
    --bar: #00000047;
    --well: #ffffff08;
    --mark: #ffffff47;
    --glow: #ffb84d;
    --panel: #2a313e;
    --panel-text: #eef1f6;
    --tint: #ffffff14;
    --line: #ffffff80;
    --primary: #7fd6d2;
    --on-primary: #0c2429;
    color-scheme: dark;
  }
  .contrast {
    --table: #000;
    --bar: #1c1c1c;
    --well: #000;
    --mark: #fff;
    --glow: #ff0;
    --panel: #000;
    --panel-text: #fff;
    --tint: #ffffff29;
    --line: #fff;
    --primary: #ff0;
    --on-primary: #000;
    color-scheme: dark;
  }
  @media (forced-colors: active) {
    .frame {
      --accent: Highlight;
      --primary: Highlight;
      --mark: CanvasText;
      --line: CanvasText;
    }
  }
`;
