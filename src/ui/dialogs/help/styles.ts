import { css } from 'lit';

/** The rules in Help, each beside a picture of small cards, and the list of keys. */
export const helpStyles = css`
  .pictured {
    display: flex;
    align-items: center;
    gap: 1em;
    margin-top: 0.9em;
  }
  .pictured p {
    margin: 0;
  }
  .piles {
    --_w: 36px;
    display: flex;
    flex: 0 0 108px;
    align-items: start;
    justify-content: center;
    gap: 6px;
    direction: ltr;
  }
  .piles div {
    display: flex;
  }
  .piles .downwards {
    flex-direction: column;
  }
  .downwards .card + .card {
    margin-top: calc(var(--_w) * -0.93);
  }
  .sideways .card + .card {
    margin-left: calc(var(--_w) * -0.6);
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
  .help li {
    margin-top: 0.6em;
  }
  @container (max-height: 480px) and (min-width: 560px) {
    .help {
      width: 44em;
    }
    .help .keys div {
      flex: 45%;
    }
  }
`;
