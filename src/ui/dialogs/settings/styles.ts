import { css } from 'lit';

/** The rows and controls of the Settings dialog. */
export const settingStyles = css`
  /* The backdrop is lighter here, so that the player can see the table change. */
  .backdrop:has(.settings) {
    background: #0003;
  }
  /* The Close button stays on top, and must not hide the focused control. */
  .settings {
    scroll-padding-block: 56px 24px;
  }
  .settings .close {
    z-index: 1;
  }
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  .rows > * {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 2px 0.8em;
    min-height: 53px;
    padding-block: 4px;
    border-bottom: 1px solid var(--_tint);
  }
  /* A choice is never truncated. If it does not fit beside its label, it moves below the label. */
  .rows > :is(.list, .segmented) {
    flex-wrap: wrap;
  }
  .rows > * > span {
    flex: 1 min-content;
  }
  .rows :is(select, .segments) {
    flex: none;
    min-width: 52%;
    max-width: 100%;
    margin-inline-start: auto;
  }
  .rows .segments span {
    padding-inline: 0.6em;
  }
  .rows .segments :checked + span {
    padding-inline: calc(0.6em - 2px);
  }
  .rows select {
    height: 44px;
  }
  [role='switch'] {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    cursor: pointer;
  }
  [role='switch']:focus-visible {
    outline: 3px solid var(--_panel-text);
    outline-offset: 2px;
  }
  [role='switch']:disabled {
    opacity: 0.5;
    cursor: default;
  }
  /* Forced colours would remove the knob, so they get the browser's own checkbox. */
  @media not all and (forced-colors: active) {
    [role='switch'] {
      appearance: none;
      border: 2px solid;
      border-radius: 14px;
      background: radial-gradient(circle closest-side, currentColor 68%, #0000 74%) 0 / 24px no-repeat;
      color: var(--_line);
      transition: background-position 0.15s;
    }
    [role='switch']:checked,
    [dir='rtl'] [role='switch'] {
      background-position: 100%;
    }
    [role='switch']:checked {
      border-color: var(--_primary);
      background-color: var(--_primary);
      color: var(--_on-primary);
    }
    [dir='rtl'] [role='switch']:checked {
      background-position: 0;
    }
  }
  .settings .pending {
    padding: 0.4em 0.6em;
    border-inline-start: 4px solid var(--_primary);
    border-radius: 4px;
    background: var(--_tint);
  }
  .pending span {
    display: block;
  }
  .settings .scoring {
    font-size: 0.9em;
  }
  @container (min-width: 700px) or ((max-height: 480px) and (min-width: 560px)) {
    .settings {
      width: 48em;
    }
    .rows {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 2em;
    }
  }
`;
