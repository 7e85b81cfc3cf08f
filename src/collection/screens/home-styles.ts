import { css } from 'lit';

/** The place of the game on show, the home screen, and the notice of an achievement. */
export const homeStyles = css`
  /* The home screen and a game each fill the element, and give it the same default size. */
  .screens,
  slot {
    display: contents;
    max-height: inherit;
    border-radius: inherit;
  }
  .frame,
  ::slotted(*),
  .news {
    grid-area: 1 / 1;
  }
  ::slotted(*) {
    max-height: inherit;
    border-radius: inherit;
  }
  .stage {
    display: block;
  }

  .home {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 66em);
    justify-content: center;
    height: 100%;
  }
  .header {
    display: flex;
    align-items: center;
    gap: 6px;
    padding: clamp(6px, 2cqh, 18px) clamp(8px, 2.5cqw, 20px) 0;
  }
  .header h2 {
    flex: none;
    max-width: 45%;
    margin-inline-end: auto;
    padding-inline: 4px;
    overflow: hidden;
    font-size: clamp(1.3em, 4.5cqmin, 2.1em);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .header button {
    padding-inline: 0.7em;
    background: var(--_bar);
    line-height: 1.1;
  }
  .home .message {
    margin: 8px clamp(8px, 2.5cqw, 20px) 0;
  }
  .games {
    --_space: clamp(8px, 2.5cqmin, 20px);
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(9.5em, 26%), 1fr));
    grid-auto-rows: minmax(9.5em, 22em);
    align-content: safe center;
    gap: var(--_space);
    padding: var(--_space) clamp(8px, 2.5cqw, 20px);
    overflow: auto;
    list-style: none;
  }
  @container (max-width: 759px) and (max-aspect-ratio: 1) {
    .games {
      grid-template-columns: repeat(auto-fit, minmax(max(9.5em, 40%), 1fr));
    }
  }
  .games li {
    position: relative;
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    border: 1px solid color-mix(in srgb, currentColor 22%, #0000);
    border-radius: 16px;
    background: var(--_bar);
  }
  .games button {
    border: 0;
    background: none;
  }
  .game {
    flex-direction: column;
    align-items: stretch;
    gap: 0.3em;
    padding: clamp(8px, 2.5cqmin, 22px) clamp(8px, 2.5cqmin, 22px) 0.4em;
    border-radius: 15px 15px 0 0;
  }
  .title {
    font-size: clamp(1.05em, 3cqmin, 1.45em);
    line-height: 1.15;
  }
  .state {
    position: absolute;
    top: 6px;
    inset-inline-end: 6px;
    padding: 0.15em 0.6em;
    border: 1px solid var(--_line);
    border-radius: 1em;
    background: var(--_panel);
    color: var(--_panel-text);
    font-size: 0.86em;
    box-shadow: 0 1px 4px #0006;
  }
  .games .daily {
    padding-inline: 0.4em;
    border-top: inherit;
    border-radius: 0 0 15px 15px;
    font-weight: 500;
    line-height: 1.1;
  }
  .open {
    flex: none;
    border: 0.32em solid var(--_accent);
    border-radius: 50%;
  }
  .done .icon {
    padding: 0.2em;
    border-radius: 50%;
    background: var(--_primary);
    color: var(--_on-primary);
    stroke-width: 3.5;
    box-shadow: 0 0 0 1px var(--_on-primary);
  }

  .picture {
    display: grid;
    flex: 1;
    place-content: center;
    container-type: size;
  }
  .spread {
    --_w: min(100cqw / var(--_across), 100cqh / var(--_down));
    position: relative;
    width: calc(var(--_w) * var(--_across));
    height: calc(var(--_w) * var(--_down));
    direction: ltr;
  }
  .spread > span {
    position: absolute;
    top: calc(var(--_w) * var(--_y));
    left: calc(var(--_w) * var(--_x));
    display: flex;
  }

  /* Only screen readers get the profile button's label where it has no room. */
  @container (max-width: 479px) {
    .profile span {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }

  .news {
    position: relative;
    z-index: 1;
    display: grid;
    place-self: start center;
    gap: 4px;
    height: 0;
    pointer-events: none;
  }
  .earned {
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin: 6px 6px 0;
    padding: 0.6em 1em;
    border: 1px solid #0006;
    border-radius: 2em;
    font: 700 var(--solitaire-font-size, 14px) / 1.2 var(--solitaire-font-family, system-ui, sans-serif);
    box-shadow: 0 2px 10px #0006;
    animation: rise 0.3s;
  }
`;
