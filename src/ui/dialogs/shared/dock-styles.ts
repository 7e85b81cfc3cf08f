import { css } from 'lit';

/**
 * The styles of the review and the tutorial. The dock has spare room, so that the cards do not move when its text
 * changes.
 */
export const dockStyles = css`
  .stage.docked {
    grid-template: 'board' minmax(0, 1fr) 'toolbar' auto / minmax(0, 1fr);
  }
  .docked :is(.header, .messages, .toolbar) {
    display: none;
  }
  .dock {
    grid-area: toolbar;
    z-index: 2;
    justify-self: center;
    display: flex;
    flex-direction: column;
    gap: 4px;
    width: 36em;
    min-height: min(110px + 6.2em, 50cqh);
    max-height: 65cqh;
    padding: 6px 12px 8px;
    border-bottom: 0;
    border-radius: 18px 18px 0 0;
  }
  dialog.dock .close {
    position: absolute;
    inset-inline-end: 2px;
    border-color: #0000;
    background: none;
  }
  .dock :is(p, .actions) {
    margin: 0;
  }
  .heading {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 0.8em;
    padding-block: 4px;
    padding-inline-end: 36px;
    font-variant-numeric: tabular-nums;
  }
  .heading h2 {
    font-size: 1.15em;
  }
  .words .message {
    display: block;
    min-height: 0;
    margin-top: 0.3em;
    padding: 0.3em 0.5em;
    box-shadow: none;
    text-align: start;
  }
  .words {
    flex: 1 0 auto;
    font-variant-emoji: text;
  }

  @container (min-aspect-ratio: 3/2) {
    .stage.docked {
      grid-template: 'board toolbar' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    .stage .dock {
      align-self: center;
      gap: 8px;
      width: clamp(15em, 26cqw, 23em);
      min-height: min(clamp(17em, 46em - 36cqw, 25em), 100% - 12px);
      max-height: calc(100% - 12px);
      margin-inline-end: 6px;
      border: 1px solid var(--_line);
      border-radius: 18px;
    }
  }
`;
