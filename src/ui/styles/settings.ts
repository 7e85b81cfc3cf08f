import { css } from 'lit';

/** The groups and controls of the Settings dialog. */
export const settingStyles = css`
  fieldset {
    min-width: 0;
    margin: 0.9em 0 0;
    padding: 0 10px;
    border: 0;
    border-radius: 12px;
    background: var(--_tint);
  }
  fieldset label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
    min-height: 52px;
  }
  /* A list is never cut short: where it does not fit beside its name, it goes under it. */
  fieldset .list {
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
  @container (min-width: 700px) {
    .settings {
      width: 52em;
    }
    .settings fieldset {
      display: grid;
      grid-template-columns: 1fr 1fr;
      column-gap: 2em;
    }
  }
`;
