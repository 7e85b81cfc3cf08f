import { css } from 'lit';

/** The sections and controls of the Settings dialog. */
export const settingStyles = css`
  /* The backdrop is lighter here, so that the player can see the table change. */
  .backdrop:has(.settings) {
    background: #0003;
  }
  /* The preview and the Close button stay on top, and must not hide the focused control. */
  .settings {
    scroll-padding-block: 150px 24px;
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
  legend {
    padding: 1.1em 0 0.6em;
  }
  legend h3 {
    margin: 0;
    font-size: 1.15em;
  }
  .controls {
    column-gap: 2em;
  }
  fieldset:not(.looks) .controls {
    padding: 0 10px;
    border-radius: 12px;
    background: var(--_tint);
  }
  .controls > label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    min-height: 52px;
  }
  /* A select is never truncated. If it does not fit beside its label, it moves below the label. */
  .controls > .list {
    flex-wrap: wrap;
    padding-block: 4px;
  }
  .list span {
    flex: 1 min-content;
  }
  select {
    flex: none;
    min-width: 52%;
    max-width: 100%;
    height: 44px;
    margin-inline-start: auto;
  }
  [type='checkbox'] {
    flex: none;
    width: 24px;
    height: 24px;
    margin: 10px;
    accent-color: var(--_primary);
  }
  [type='checkbox']:focus-visible {
    outline: 3px solid var(--_panel-text);
    outline-offset: 2px;
  }
  @container (max-height: 480px) {
    .settings {
      width: 42em;
      scroll-padding-top: 48px;
    }
  }
  @container (min-width: 700px) {
    .settings {
      width: 52em;
    }
    fieldset:not(.looks) .controls {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }
  @container (min-width: 700px) and (min-height: 481px) {
    .looks .controls {
      display: grid;
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .preview {
      grid-column: span 2;
    }
  }
`;
