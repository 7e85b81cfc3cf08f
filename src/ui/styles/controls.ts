import { css } from 'lit';

/** Buttons and the toolbar. */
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
    /* Six labels must fit side by side, also if the host page asks for large type. */
    --_label-size: min(0.82em, max(12px, 3.8cqw));
    grid-area: toolbar;
    position: relative;
    display: flex;
    justify-content: center;
    padding: 3px;
    background: var(--_bar);
  }
  .toolbar button {
    position: relative;
    flex: auto;
    flex-direction: column;
    gap: 2px;
    max-width: 8em;
    padding: 4px 1px;
    background: none;
    font-size: var(--_label-size);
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
    font-size: var(--_label-size);
    font-weight: 500;
    line-height: 1.15;
    text-align: center;
    cursor: pointer;
  }
  .toolbar .icon {
    width: 2em;
    height: 2em;
  }
  .close {
    padding: 0;
  }
  .dot {
    display: none;
  }
  .toolbar .dot {
    display: block;
    position: absolute;
    top: calc(50% - 1.7em);
    inset-inline-start: calc(50% + 0.45em);
    border: 0.38em solid #f4511e;
    border-radius: 50%;
  }
  .tray {
    display: contents;
  }
  .toolbar .more {
    display: none;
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
    .toolbar {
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
  }
  /* In a very small frame, the buttons stand in two columns, and only screen readers get their labels. */
  @container (max-height: 240px) and (min-aspect-ratio: 3/2) {
    .toolbar {
      display: grid;
      grid-template-columns: 34px 34px;
      padding: 0;
    }
    .toolbar > button {
      gap: 0;
      min-width: 0;
    }
    .toolbar > button > span:not(.dot) {
      width: 0;
      height: 0;
      overflow: hidden;
    }
  }
`;
