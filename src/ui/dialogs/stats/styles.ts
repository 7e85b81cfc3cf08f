import { css } from 'lit';

/** The tiles, the table by difficulty, the chart and the outcome of a backup. */
export const statsStyles = css`
  .stats dl:not([class]) div {
    flex: 30%;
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
`;
