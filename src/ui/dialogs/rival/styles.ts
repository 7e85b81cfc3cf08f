import { css } from 'lit';

export const rivalStyles = css`
  .rival .standing {
    margin-top: 0.3em;
    font-weight: 600;
  }
  .rival table {
    width: 100%;
    margin-top: 0.3em;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .rival :is(th, td) {
    padding: 0.25em 0.2em;
    border-bottom: 1px solid var(--_tint);
    font-weight: 700;
  }
  .rival [scope='col'] {
    font-size: 0.86em;
    font-weight: 400;
  }
  .rival [scope='row'] {
    text-align: start;
  }
  @container (max-height: 480px) {
    .sheet .rival {
      width: 44em;
    }
    .rival :is(th, td) {
      padding-block: 0;
    }
    /* The header shows that the day is complete. */
    .rival .daily-status {
      display: none;
    }
  }
`;
