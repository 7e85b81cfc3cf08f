import { css } from 'lit';

/** The styles of what floats over the table: messages, their buttons, and the difficulty picker. */
export const messageStyles = css`
  .float {
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    place-content: end center;
    align-items: center;
    gap: 8px;
    padding: 12px;
    pointer-events: none;
  }
  [data-messages='above'] .float {
    align-content: start;
  }
  .greeting {
    display: contents;
  }
  /*
   * At the top, the greeting hides cards that the first move needs, so it disappears. Its actions are also in a
   * dialog.
   */
  [data-messages='above'] .greeting:not(:hover, :focus-within) {
    animation: give-way 0s 4s forwards;
  }
  @keyframes give-way {
    to {
      visibility: hidden;
    }
  }
  .message,
  :is(.float, .greeting) > :is(button, .difficulties),
  .cover button {
    border: 1px solid var(--_line);
    border-radius: 22px;
    background: var(--_panel);
    color: var(--_panel-text);
    box-shadow: 0 4px 16px #0005;
    animation: rise 0.2s backwards;
  }
  .float button {
    pointer-events: auto;
  }
  .difficulties {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    border-radius: 12px;
    background: var(--_tint);
  }
  .difficulties button {
    flex: auto;
    padding-inline: min(1em, 1.2cqw);
    border-radius: inherit;
    font-size: clamp(0.85em, 3.5cqw, 1em);
  }
  .difficulties [aria-pressed='false'] {
    background: none;
  }
  .difficulties [aria-pressed='true'] {
    text-decoration: underline 2px;
    text-underline-offset: 0.3em;
  }
  .float .difficulties {
    flex: 0 1 28em;
  }
  .message {
    font-variant-emoji: text;
    padding: 0.65em 1.2em;
    font-size: 1.07em;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .refusal::first-letter {
    text-transform: uppercase;
  }
  /* Most searches finish within this delay, so the message does not flash. */
  .busy {
    animation-delay: 0.35s;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(12px);
    }
  }
`;
