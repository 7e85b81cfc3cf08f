import { css } from 'lit';

/** The message and its buttons. Their place is always kept free, so they never cover or move a card. */
export const messageStyles = css`
  .messages {
    grid-area: messages;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 0;
    height: max(52px, 3.7em);
    padding: 2px 6px;
    pointer-events: none;
  }
  /* Without a deal there are no cards, and a long error may use their room. */
  .messages.alone {
    grid-area: board;
    height: auto;
  }
  .messages > * {
    pointer-events: auto;
  }
  .message,
  .messages > button,
  .cover button {
    border: 1px solid var(--_line);
    border-radius: 14px;
    background: var(--_panel);
    color: var(--_panel-text);
    box-shadow: 0 2px 8px #0004;
  }
  :is(.messages, .cover) > [part~='primary'] {
    border: 2px solid var(--_panel);
    background: var(--_primary);
    color: var(--_on-primary);
  }
  /* A message and its buttons are joined into one bar. */
  .messages > :not(:first-child) {
    border-inline-start: 0;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  .messages > :not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  .messages > :not(:only-child) {
    height: 100%;
  }
  .messages > button {
    flex: none;
    max-width: 45%;
    padding-inline: 0.6em;
    line-height: 1.1;
  }
  .message {
    display: grid;
    align-content: safe center;
    min-height: min(100%, 44px);
    max-height: 100%;
    padding: 0 0.8em;
    overflow: auto;
    font-variant-emoji: text;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  /* Most searches finish within this delay, so the message does not flash. */
  .busy {
    animation: appear 0.2s 0.35s backwards;
  }
  @container (max-width: 759px) {
    .messages {
      font-size: 0.93em;
    }
    .message {
      padding-inline: 0.5em;
    }
    .messages > :not(.close) .icon {
      display: none;
    }
  }
  /* The bar cannot grow, because the cards would move. A long message makes do with smaller type. */
  @container (max-width: 479px) {
    .has-long-message .messages {
      padding: 0 2px;
    }
    .has-long-message .messages > * {
      font-size: 0.88em;
      line-height: 1.08;
    }
    .has-long-message .messages > [part~='primary'] {
      width: min-content;
      min-width: 7.5em;
    }
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(12px);
    }
  }
`;
