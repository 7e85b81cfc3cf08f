import { css } from 'lit';

/** The styles of the appearance pickers in Settings, and of the preview above them. */
export const appearanceStyles = css`
  .preview {
    --_w: 42px;
    display: flex;
    justify-content: center;
    gap: 4px;
    margin-top: 10px;
    padding: 8px 0;
    border-radius: 12px;
    background: var(--_frame-table);
    direction: ltr;
  }
  .classic-faces,
  .large-faces {
    display: contents;
  }
  [data-face='large'] .classic-faces,
  [data-face='classic'] .large-faces {
    display: none;
  }

  .picker {
    margin-top: 8px;
  }
  .picker-title {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.6em;
  }
  .choices {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(44px, 1fr));
  }
  .choice {
    position: relative;
    min-height: 44px;
    text-align: center;
  }
  .choice input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  .choice input:disabled {
    cursor: default;
  }
  .picture {
    --_w: 40px;
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    gap: 3px;
    padding: 5px;
    border-radius: 12px;
    pointer-events: none;
  }
  :checked + .picture {
    outline: 2px solid var(--_primary);
    outline-offset: -3px;
  }
  :focus-visible + .picture {
    outline: 4px solid var(--_panel-text);
    outline-offset: -3px;
  }
  :disabled + .picture {
    opacity: 0.5;
  }
  .picture .icon {
    position: absolute;
    inset-inline-end: -1px;
    bottom: -1px;
    width: 20px;
    height: 20px;
    padding: 2px;
    border: 2px solid var(--_panel);
    border-radius: 50%;
    background: var(--_primary);
    color: var(--_on-primary);
    stroke-width: 4;
  }
  .caption {
    display: block;
    padding-inline: 2px;
    font-size: 0.86em;
    overflow-wrap: anywhere;
  }
  :checked ~ .caption {
    font-weight: 700;
  }

  .scene,
  .cloth {
    flex: 1;
    border-radius: 8px;
    background: var(--_table);
    box-shadow: inset 0 0 0 1px #8888;
    forced-color-adjust: none;
  }
  .scene {
    --_w: 22px;
    position: relative;
    height: 44px;
    padding: 5px;
    text-align: start;
  }
  /* When a picture shows two themes, they are split along the diagonal. */
  .scene + .scene {
    position: absolute;
    inset: 5px;
    clip-path: polygon(100% 0, 100% 100%, 0 100%);
  }
  .slip {
    position: absolute;
    inset-inline-end: 4px;
    bottom: 4px;
    width: 58%;
    height: 22px;
    border: 1px solid var(--_line);
    border-radius: 5px;
    background:
      linear-gradient(var(--_panel-text) 0 0) 50% 4px / 70% 2px no-repeat,
      linear-gradient(var(--_primary) 0 0) 50% 10px / 70% 6px no-repeat,
      var(--_panel);
  }
  .cloth {
    height: 36px;
  }
  .cloth:not([data-cloth]) {
    background: var(--_bare-table);
  }
  .smaller {
    --_w: 28px;
  }
  .suits {
    --_w: 29px;
    display: flex;
    gap: 2px;
    padding-block: 2px;
    direction: ltr;
  }

  /* Hide a picker when the host page's styles override its option. */
  [data-painted~='table'] [data-option='tableColor'],
  [data-painted~='back'] [data-option='cardBack'],
  [data-painted~='back'] .settings .face-down,
  [data-painted~='faces'] [data-option='cardFace'] .card,
  [data-painted~='faces'] .preview {
    display: none;
  }
  [data-painted~='table'] :is(.preview, .scene) {
    background: var(--game-table-background, var(--solitaire-table-background, var(--_panel)));
  }
  [data-painted~='faces'] [data-option='cardFace'] .picture {
    position: absolute;
    inset: 0;
  }
  [data-painted~='faces'] [data-option='cardFace'] .caption {
    padding: 1em 0.6em;
  }

  @container (max-width: 359px) {
    [data-option='tableColor'] .choices {
      grid-template-columns: repeat(4, 1fr);
    }
    .preview,
    .picture {
      --_w: 34px;
    }
  }
  /* The pictures show every choice too, so the preview gives way where it would make the dialog scroll. */
  @container (max-height: 719px) {
    .preview {
      display: none;
    }
  }
  @container (min-width: 700px) or ((max-height: 480px) and (min-width: 560px)) {
    .appearance {
      display: grid;
      grid-template-columns: minmax(0, 6fr) minmax(0, 7fr);
      column-gap: 1em;
    }
  }
  @container (min-width: 700px) and (min-height: 481px) {
    .preview {
      --_w: 68px;
      grid-column: span 2;
      gap: 10px;
    }
  }
`;
