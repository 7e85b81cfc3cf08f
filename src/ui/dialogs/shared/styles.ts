import { css } from 'lit';

/** A panel, which the player opens, dims the game. A sheet, which opens by itself, leaves the game visible. */
export const dialogStyles = css`
  .backdrop,
  .sheet {
    z-index: 4;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: 8px;
  }
  .backdrop {
    position: absolute;
    inset: 0;
    background: #0008;
  }
  .sheet {
    z-index: 2;
    flex-direction: column;
    justify-content: end;
    gap: 8px;
    pointer-events: none;
  }
  dialog {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    width: 30em;
    max-width: 100%;
    max-height: 100%;
    margin: 0;
    padding: 6px;
    overflow: auto;
    overscroll-behavior: contain;
    border: 1px solid var(--_line);
    border-radius: 18px;
    background: var(--_panel);
    color: var(--_panel-text);
    box-shadow: 0 10px 40px #0006;
    pointer-events: auto;
    -webkit-user-select: text;
    user-select: text;
    animation: rise 0.25s;
  }
  /* These dialogs change their height, which must not move the controls at their top. */
  dialog:is(.settings, .help, .stats, .calendar) {
    --_top: max(0px, 50cqh - 23em);
    align-self: start;
    max-height: calc(100% - var(--_top));
    margin-top: var(--_top);
  }
  dialog > * {
    grid-area: 1 / 1;
  }
  /* The Close button has no negative margin into the dialog's padding, because Safari would then scroll sideways. */
  .content {
    padding: 10px;
    outline: 0;
  }
  /*
   * What sticks to an edge needs the dialog's colour, which the host page may have changed. These pass the colour
   * down. They are clipped so that they do not paint over a background image.
   */
  .content,
  .content > slot {
    background-color: inherit;
    background-clip: text;
  }
  /*
   * A sheet grows upwards as the solver's answers arrive, and its buttons must not move. In this direction, a sheet
   * that grows too tall scrolls from its end. A scroll bar that appeared late would push the buttons aside.
   */
  .sheet dialog {
    display: flex;
    flex-direction: column-reverse;
    scrollbar-width: none;
    min-height: 0;
    width: 34em;
    text-align: center;
    animation-name: appear;
  }
  .sheet h2 {
    position: sticky;
    top: -6px;
    background-color: inherit;
  }
  .sheet .actions {
    min-height: 44px;
  }
  .sheet .actions > :last-child {
    margin-inline-end: 50px;
  }
  .sheet dialog .close {
    position: absolute;
    inset: auto;
    inset-inline-end: 16px;
    bottom: 16px;
  }
  dialog .close {
    position: sticky;
    top: 0;
    place-self: start end;
    border-color: var(--_tint);
    background: var(--_panel);
    color: var(--_panel-text);
  }
  h3 {
    margin: 1.1em 0 0.3em;
    font-size: 1em;
  }
  dialog p,
  dialog dl,
  .actions,
  .field {
    margin-top: 0.7em;
  }
  dialog p {
    overflow-wrap: anywhere;
  }
  .daily-status {
    white-space: pre-line;
  }
  ul {
    margin: 0;
    padding-inline-start: 1.2em;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .actions button {
    flex: auto;
    padding-inline: 0.6em;
  }
  .iconic {
    flex: none;
    padding: 0;
  }

  /* Figures are shown as tiles. Rules and keys are shown as rows. */
  dialog dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  dialog dl:not([class]) div {
    display: flex;
    flex: 22%;
    flex-direction: column-reverse;
    justify-content: flex-end;
    padding: 0.4em 0.2em;
    border-radius: 12px;
    background: var(--_tint);
    text-align: center;
  }
  dialog dl:not([class]) dd {
    font-size: 1.5em;
  }
  dialog dl:not([class]) dt {
    font-size: 0.9em;
    line-height: 1.2;
  }
  dl[class] div {
    display: flex;
    flex: 100%;
    gap: 1em;
  }
  .rules dt {
    flex: 1;
  }
  .gold {
    background: linear-gradient(120deg, #ffe9a3, #f2bd3d) #f2bd3d;
    color: #3a2800;
    font-weight: 700;
  }
  .gold .icon {
    fill: currentColor;
  }
  .meter {
    flex: auto;
    overflow: hidden;
    border-radius: 4px;
    background: var(--_tint);
  }
  .meter::before {
    content: '';
    display: block;
    width: calc(100% * var(--_share));
    border-top: 8px solid var(--_primary);
  }

  select,
  .field > * {
    min-height: 44px;
    padding: 0.4em 0.6em;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_panel);
    color: var(--_panel-text);
    font: inherit;
  }
  .field {
    display: grid;
    gap: 0.3em;
  }
  /* A phone zooms in on a field with smaller text. */
  .field > * {
    width: 100%;
    font-size: max(16px, 1em);
    resize: none;
  }
  @container (max-height: 480px) {
    .sheet dl {
      display: none;
    }
  }
  @container (max-height: 480px) or (max-width: 359px) {
    .sheet .actions .icon {
      display: none;
    }
  }
  /* A very small frame has room for little more than the title and the buttons. */
  @container (max-height: 240px) {
    .sheet {
      padding: 2px;
      font-size: 0.75em;
    }
    .sheet .content {
      padding: 0;
    }
    .sheet h2 {
      font-size: 1.15em;
    }
    .sheet :is(button, .actions) {
      min-height: 26px;
    }
    .sheet dialog .close {
      inset-inline-end: 6px;
      bottom: 6px;
    }
  }
`;
