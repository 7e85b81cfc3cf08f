import { css, html, LitElement, nothing } from 'lit';

export const HOME_BUTTON = 'solitaire-home-button';

/**
 * The way back to the home screen, in a game's `toolbar` slot. It has a shadow root because a plain button there
 * would get the host page's styles for buttons.
 */
class HomeButton extends LitElement {
  static override properties = { label: {} };

  static override styles = css`
    :host {
      display: flex;
      flex: auto;
      max-width: 6.56em;
      min-height: 0;
    }
    button {
      display: flex;
      flex: auto;
      flex-direction: column;
      align-items: center;
      justify-content: center;
      gap: 2px;
      min-width: 34px;
      padding: 0 1px;
      border: 1px solid #0000;
      border-radius: 12px;
      background: none;
      color: inherit;
      font: inherit;
      font-size: var(--_label-size);
      font-weight: 500;
      line-height: 1.15;
      cursor: pointer;
    }
    button:focus-visible {
      outline: 3px solid;
      outline-offset: -2px;
    }
    @media (hover: hover) {
      button:hover {
        background-image: linear-gradient(#8883, #8883);
      }
    }
    svg {
      width: 2em;
      height: 2em;
      min-height: 0;
      fill: none;
      stroke: currentColor;
      stroke-width: 1.8;
      stroke-linejoin: round;
    }
    @container (max-width: 759px) and (min-height: 481px) {
      button {
        min-width: 44px;
      }
    }
    @container (max-height: 240px) and (min-aspect-ratio: 3/2) {
      span {
        width: 0;
        height: 0;
        overflow: hidden;
      }
    }
  `;

  declare label: string | undefined;

  protected override render() {
    return html`<button type="button" part="button">
      <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"></path></svg>
      <span>${this.label ?? nothing}</span>
    </button>`;
  }
}

export function createHomeButton(goHome: () => void): HomeButton {
  if (!customElements.get(HOME_BUTTON)) customElements.define(HOME_BUTTON, HomeButton);
  const button = document.createElement(HOME_BUTTON) as HomeButton;
  button.slot = 'toolbar';
  button.addEventListener('click', goHome);
  return button;
}
