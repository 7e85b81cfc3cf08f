import { css } from 'lit';

export const dealStyles = css`
  .deal .segmented {
    display: grid;
    gap: 0.25em;
    margin-top: 0.7em;
  }
  .today,
  .typed {
    display: flex;
    align-items: end;
    gap: 6px;
  }
  .today {
    align-items: center;
    margin-top: 1.1em;
  }
  .today p {
    flex: 1;
    margin: 0;
  }
  .today button {
    max-width: 55%;
  }
  .typed .field {
    flex: 1;
  }
  .deal .note {
    margin-top: 0.3em;
    font-size: 0.9em;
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
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 4px 0.7em;
    text-align: start;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .games span:first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .games span:last-child {
    font-size: 0.9em;
    font-weight: 400;
  }
  @container (max-height: 480px) and (min-width: 560px) {
    dialog.deal {
      width: 48em;
    }
    .ways {
      display: grid;
      grid-template-columns: minmax(0, 8fr) minmax(0, 6fr);
      gap: 1em;
    }
    .deal .segmented {
      margin-top: 0.2em;
      gap: 0;
    }
  }
`;
