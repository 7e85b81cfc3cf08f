import { css } from 'lit';

export const dealStyles = css`
  .rule {
    display: grid;
    gap: 0.25em;
    margin-top: 0.7em;
  }
  .segments {
    display: flex;
    flex-wrap: wrap;
    border-radius: 12px;
    background: var(--_tint);
  }
  .segments label {
    position: relative;
    display: grid;
    flex: auto;
  }
  .segments input {
    position: absolute;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .segments span {
    display: grid;
    place-items: center;
    min-width: 44px;
    min-height: 44px;
    padding-inline: 0.3em;
    border-radius: 12px;
    font-size: clamp(0.85em, 3.6cqw, 1em);
  }
  .segments :checked + span {
    border: 2px solid var(--_primary);
    padding-inline: calc(0.3em - 2px);
    background: var(--_panel);
    text-shadow: 0 0 0.5px;
  }
  .segments :focus-visible + span {
    outline: 3px solid;
    outline-offset: -2px;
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
    .rule {
      margin-top: 0.2em;
      gap: 0;
    }
  }
`;
