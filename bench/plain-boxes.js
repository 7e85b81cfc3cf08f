// The baseline for start-up: the least that a Lit element with 52 things on show can do.
import { css, html, LitElement } from 'lit';

class PlainBoxes extends LitElement {
  static styles = css`
    div {
      float: left;
      width: 80px;
      height: 112px;
      margin: 4px;
      border: 1px solid;
      background: #fff;
    }
  `;

  render() {
    return Array.from({ length: 52 }, () => html`<div part="card"></div>`);
  }
}

customElements.define('plain-boxes', PlainBoxes);
