// A page's own element, on a copy of Lit that is not the one inside the script.
import { html, LitElement } from 'lit';

customElements.define(
  'page-greeting',
  class extends LitElement {
    render() {
      return html`<p>${'Hello'}</p>`;
    }
  },
);
