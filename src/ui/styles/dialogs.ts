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
  dialog > * {
    grid-area: 1 / 1;
  }
  /* The Close button has no negative margin into the dialog's padding, because Safari would then scroll sideways. */
  .content {
    padding: 10px;
    outline: 0;
  }
  .sheet dialog {
    min-height: 0;
    width: 34em;
    text-align: center;
  }
  .sheet h2 {
    padding-inline: 32px;
  }
  .close {
    position: sticky;
    top: 0;
    place-self: start end;
    padding: 0;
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
  ul {
    margin: 0;
    padding-inline-start: 1.2em;
  }
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  .games li {
    display: flex;
    gap: 6px;
  }
  .games button:first-child {
    flex: 1;
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: 4px;
    justify-content: space-between;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .games span:first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .games span:last-child {
    font-weight: 400;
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
    padding: 0.4em;
    border-radius: 12px;
    background: var(--_tint);
    text-align: center;
  }
  .stats dl:not([class]) div {
    flex: 30%;
  }
  dialog dl:not([class]) dd {
    margin-bottom: auto;
    font-size: 1.5em;
  }
  dl[class] div {
    display: flex;
    flex: 100%;
    gap: 1em;
  }
  .rules dt {
    flex: 1;
  }
  .keys dt {
    flex: 0 0 6.5em;
  }
  .keys dd {
    font-weight: 400;
  }
  kbd {
    padding: 0.1em 0.4em;
    border-radius: 5px;
    background: var(--_tint);
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
  }
  .feat {
    display: inline-flex;
    gap: 0.2em;
    margin: 0.4em 0.4em 0;
    color: var(--_primary);
    font-weight: 600;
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
  .by-difficulty {
    width: 100%;
    margin-top: 0.7em;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .by-difficulty :is(th, td) {
    padding: 0.3em;
    border-bottom: 1px solid var(--_tint);
    font-weight: 700;
    text-align: inherit;
  }
  .by-difficulty [scope='col'] {
    font-weight: 400;
  }
  .by-difficulty th:first-child {
    text-align: start;
  }
  .chart {
    display: block;
    stroke: var(--_tint);
    stroke-width: 8;
    stroke-linecap: round;
  }
  .losses {
    stroke: var(--_line);
  }
  .wins {
    stroke: var(--game-accent-color, var(--solitaire-accent-color, var(--_primary)));
  }
  /* Restored statistics make the dialog longer, which would push this message out of view. */
  .restore-outcome {
    position: sticky;
    bottom: 0;
    padding: 0.4em 0.6em;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_panel);
    font-weight: 600;
  }
  /* A button that gets the focus must not stay hidden under that message. */
  .stats {
    scroll-padding-bottom: 6em;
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
  ::slotted([slot='win-extra']) {
    margin-top: 0.7em;
  }
  .without-tiles {
    display: none;
  }
  @container (max-height: 480px) {
    .sheet dl {
      display: none;
    }
    .without-tiles {
      display: block;
    }
  }
`;
