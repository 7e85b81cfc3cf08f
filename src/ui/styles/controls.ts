import { css } from 'lit';

/** Buttons, the toolbar and the readouts. */
export const controlStyles = css`
  button {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 0.4em;
    min-width: 44px;
    min-height: 44px;
    padding: 0 1em;
    border: 1px solid #0000;
    border-radius: 12px;
    background: var(--_tint);
    color: inherit;
    font: inherit;
    font-weight: 600;
    cursor: pointer;
  }
  [part~='primary'] {
    background: var(--_primary);
    color: var(--_on-primary);
  }
  button[aria-disabled] {
    opacity: 0.42;
    cursor: default;
  }
  :is(button, input, select, textarea):focus-visible {
    outline: 3px solid;
    outline-offset: -2px;
  }
  [part~='primary']:focus-visible {
    outline-offset: -6px;
  }
  @media (hover: hover) {
    .stage button:not([aria-disabled]):hover {
      background-image: linear-gradient(#8883, #8883);
    }
  }
  .icon {
    flex: none;
    width: 1.4em;
    height: 1.4em;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  h2,
  p,
  dl,
  dd {
    margin: 0;
  }
  h2 {
    font-size: 1.5em;
  }
  dd {
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }

  .toolbar {
    grid-area: toolbar;
    position: relative;
    display: flex;
    justify-content: center;
    padding: 3px;
    background: var(--_bar);
  }
  .toolbar button {
    flex: auto;
    flex-direction: column;
    gap: 2px;
    max-width: 8em;
    padding: 4px 1px;
    background: none;
    font-size: 0.82em;
    font-weight: 500;
    line-height: 1.15;
  }
  /* Slotted buttons look like the built-in buttons, unless the host page styles them. */
  .toolbar ::slotted(:is(button, a)) {
    display: inline-flex;
    flex: auto;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    box-sizing: border-box;
    min-width: 44px;
    min-height: 44px;
    max-width: 8em;
    padding: 4px 1px;
    border: 0;
    border-radius: 12px;
    background: none;
    color: inherit;
    font: inherit;
    font-size: 0.82em;
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
    cursor: pointer;
  }
  .toolbar .icon {
    width: 2em;
    height: 2em;
  }
  .tray {
    display: contents;
  }
  .toolbar .more {
    display: none;
  }

  .header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 0 1em;
    height: max(44px, 3em);
    padding-inline: 2px 12px;
  }
  .deal-name {
    display: flex;
    align-items: center;
    gap: 0.3em;
    padding: 0 10px;
    background: none;
    font-weight: 500;
  }
  .name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  button .name {
    text-decoration-line: underline;
    text-decoration-style: dotted;
    text-underline-offset: 0.3em;
    line-height: 2;
  }
  .named {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-width: 0;
    text-align: start;
  }
  .named b {
    margin-top: -0.2em;
    font-size: 0.85em;
    line-height: 1.1;
  }
  .back {
    flex: none;
    margin-inline: -1em;
    padding: 0;
    background: none;
  }
  .back .icon {
    width: 1.7em;
    height: 1.7em;
  }
  .status {
    margin-inline-start: auto;
  }
  .status dl {
    display: flex;
    gap: 0.5em 1.1em;
    text-align: center;
    line-height: 1.15;
    white-space: nowrap;
  }
  .status dt {
    font-size: 0.78em;
  }
  .status dd {
    min-width: 2.2em;
    font-size: 1.15em;
  }

  @container (min-width: 1240px) {
    .header {
      height: auto;
      padding-inline-start: 12px;
      background: var(--_bar);
    }
    .back {
      margin-inline-end: 0;
    }
    .status {
      margin: 0;
    }
    .toolbar button {
      min-width: 5.4em;
    }
  }
  @container (max-width: 759px) or ((max-height: 480px) and (min-aspect-ratio: 3/2)) {
    .toolbar .more {
      display: flex;
    }
    .tray {
      display: none;
      position: absolute;
      z-index: 3;
      inset-inline-end: 6px;
      bottom: calc(100% + 6px);
      width: max-content;
      max-height: calc(100cqh - 70px);
      overflow: auto;
      padding: 6px;
      border: 1px solid var(--_line);
      border-radius: 16px;
      background: var(--_panel);
      color: var(--_panel-text);
      box-shadow: 0 6px 24px #0006;
      animation: rise 0.15s;
    }
    [aria-expanded='true'] + .tray {
      display: grid;
    }
    .tray button {
      flex-direction: row;
      justify-content: start;
      gap: 0.7em;
      max-width: none;
      padding: 0 1em;
      font-size: 1em;
      white-space: nowrap;
    }
    .tray .icon {
      width: 1.5em;
    }
  }
  @container (max-height: 480px) and (min-aspect-ratio: 3/2) {
    .toolbar,
    .status dl {
      flex-direction: column;
    }
    .toolbar button {
      min-height: 0;
      padding-block: 0;
    }
    .toolbar > button .icon {
      flex-shrink: 1;
      min-height: 0;
    }
    .tray {
      inset-inline-end: calc(100% + 6px);
      bottom: 6px;
      max-height: calc(100cqh - 12px);
    }
    .tray button {
      min-height: 44px;
    }
    .header {
      flex-direction: column-reverse;
      width: 4.3em;
      height: auto;
      padding: 10px 0 2px;
      background: var(--_bar);
    }
    .back {
      margin: 0;
    }
    .status {
      margin: 0 0 auto;
    }
    .deal-name {
      flex-direction: column;
      max-width: 100%;
      padding: 0;
      font-size: 0.75em;
      text-align: center;
    }
    .named {
      max-width: 100%;
      text-align: center;
    }
    .header .name {
      max-width: 100%;
      max-height: 6em;
      line-height: 1.5;
      white-space: normal;
      overflow-wrap: anywhere;
    }
  }
`;
