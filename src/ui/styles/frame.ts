import { css } from 'lit';

/** The element's size, and where the header, the board, the messages and the toolbar go in it. */
export const frameStyles = css`
  :host {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  :host([hidden]) {
    display: none;
  }
  * {
    box-sizing: border-box;
  }

  /* The frame inherits only visibility and pointer-events from the host page. */
  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    display: block;
    position: relative;
    isolation: isolate;
    box-sizing: border-box;
    height: 100%;
    min-height: 100%;
    max-height: inherit;
    overflow: hidden;
    border-radius: inherit;
    background: var(--game-table-background, var(--solitaire-table-background, var(--_table)));
    color: var(--game-text-color, var(--solitaire-text-color, var(--_text)));
    font: var(--game-font-size, var(--solitaire-font-size, 14px)) / 1.35 var(--game-font-family, var(--solitaire-font-family, system-ui, sans-serif));
    -webkit-tap-highlight-color: #0000;
    -webkit-text-size-adjust: 100%;
    -webkit-user-select: none;
    user-select: none;
    touch-action: manipulation;
  }
  /* With overflow: hidden, moving the focus could scroll the frame. With clip it cannot. */
  @supports (overflow: clip) {
    .frame {
      overflow: clip;
    }
  }

  /* The next two rules give a default width and a matching height, for a host page that sets no size. */
  .frame::before {
    content: '';
    display: grid;
    grid-template-columns: minmax(0, 960px);
  }
  .sizer {
    padding-top: min(100svh, 400px + 48%);
  }
  /* Leave room in the window for the padding of the host page's dialog and for its close button. */
  .in-dialog .sizer {
    padding-top: min(100svh - 120px, 400px + 48%);
  }

  :lang(ko) {
    word-break: keep-all;
  }
  .screen {
    position: absolute;
    inset: 0;
    container-type: size;
  }
  .stage {
    display: grid;
    grid-template: 'header' auto 'board' minmax(0, 1fr) 'messages' auto 'toolbar' auto / minmax(0, 1fr);
    height: 100%;
  }
  .baize,
  .cover,
  .sheet {
    grid-area: board;
    position: relative;
    min-width: 0;
    min-height: 0;
  }
  .baize {
    z-index: 1;
  }
  .paused .baize {
    visibility: hidden;
  }
  .cover {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 1em;
    outline: 0;
  }
  .unseen {
    position: absolute;
    top: 0;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  /* English does not flash up while the language is on its way. If that takes long, English is better than nothing. */
  .untranslated > :not(.baize) {
    animation: unseen 0s 2s backwards;
  }
  @keyframes unseen {
    from {
      visibility: hidden;
    }
  }
  .still * {
    animation-duration: 0s !important;
  }

  /* Where height is scarcer than width, a message lies in the header, between the title and the readouts. */
  @container (min-width: 760px) {
    .stage > .messages:not(.alone) {
      grid-area: header;
      height: max(48px, 3.4em);
      margin-inline: min(21em, 27cqw) clamp(13em, 100cqw - 56em, 21em);
    }
  }
  @container (max-height: 480px) and (min-aspect-ratio: 3/2) {
    .stage {
      grid-template: 'header toolbar' auto 'board toolbar' minmax(0, 1fr) / minmax(0, 1fr) auto;
    }
    .stage > .messages:not(.alone) {
      grid-area: header;
      height: max(44px, 3em);
      margin-inline: 26cqw 11em;
      padding: 0 2px;
      font-size: 0.86em;
    }
    .stage.has-action > .messages:not(.alone) {
      margin-inline-end: 0;
    }
  }
  /* On a small phone held sideways, a long message needs the header's room too. */
  @container (max-height: 480px) and (min-aspect-ratio: 3/2) and (max-width: 759px) {
    .stage.has-long-message > .messages:not(.alone, .reminding) {
      margin-inline: 0;
    }
    .has-long-message > .messages > .message {
      flex: 1;
    }
  }
  /* In a small frame there is no room beside the title, so a message covers the header. */
  @container (max-height: 400px) and (max-width: 519px) {
    .stage > .messages:not(.alone) {
      grid-area: header;
      height: max(44px, 3em);
      margin-inline: 0;
      padding: 0;
    }
    .stage > .messages > .message {
      flex: 1;
    }
    .stage > .messages > .reminder {
      display: none;
    }
  }
  @container (max-height: 240px) and (min-aspect-ratio: 3/2) {
    .stage > .messages:not(.alone) {
      height: 26px;
      padding: 0;
      font-size: 0.75em;
    }
    .stage > .messages > button {
      min-width: 26px;
      min-height: 26px;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    * {
      animation-duration: 0s !important;
      transition-duration: 0s !important;
    }
  }
`;
