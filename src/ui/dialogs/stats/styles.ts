import { css } from 'lit';

/** The tiles, the tables, the chart, the outcome of a backup and the question before a reset. */
export const statsStyles = css`
  .stats dl:not([class]) div {
    flex: 30%;
  }
  .stats .only-rules {
    margin-top: 0.2em;
  }
  .stats .field {
    margin-top: 1em;
  }
  .stats select {
    min-width: 0;
    text-overflow: ellipsis;
  }
  .breakdown {
    width: 100%;
    margin-top: 0.7em;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .breakdown :is(th, td) {
    padding: 0.3em 0.2em;
    border-bottom: 1px solid var(--_tint);
    font-weight: 700;
    text-align: inherit;
  }
  .breakdown [scope='col'] {
    font-size: 0.86em;
    font-weight: 400;
  }
  .breakdown th:first-child {
    overflow-wrap: anywhere;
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
  .backup {
    display: contents;
  }
  .reset {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    margin-block: 6px -6px;
    padding-bottom: 6px;
  }
  .reset button {
    padding-inline: 0.3em;
  }
  .asking {
    position: sticky;
    bottom: -6px;
    background-color: inherit;
  }
  .asking p {
    position: absolute;
    inset: auto 0 100%;
    display: grid;
    align-items: center;
    min-height: 58px;
    padding-block: 6px;
    border-top: 1px solid var(--_line);
    background-color: inherit;
    font-weight: 600;
  }
  @container (min-width: 700px) or ((max-height: 480px) and (min-width: 560px)) {
    .stats {
      width: 48em;
    }
    .halves:has(.breakdown, .chart) {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 1.2em;
    }
  }
`;
