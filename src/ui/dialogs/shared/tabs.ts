import { css, html } from 'lit';
import type { Translator } from '../../../locales/translator.js';

export interface Tab {
  readonly name: string;
  readonly label: string;
  readonly content: unknown;
}

/** The state of a dialog's tabs. The first tab is selected until the player selects another. */
export class Tabs {
  readonly #update: () => void;
  #selected: string | undefined;

  constructor(update: () => void) {
    this.#update = update;
  }

  render(t: Translator, tabs: readonly Tab[]): unknown {
    if (tabs.length < 2) return tabs.map(({ label, content }) => html`<h3>${label}</h3>${content}`);
    const selected = tabs.find(({ name }) => name === this.#selected) ?? tabs[0];
    const button = (tab: Tab) =>
      html`<button
        type="button"
        role="tab"
        part="button"
        id="tab-${tab.name}"
        aria-controls="panel-${tab.name}"
        aria-selected=${tab === selected}
        tabindex=${tab === selected ? 0 : -1}
        @click=${() => this.#select(tab)}
      >${tab.label}</button>`;
    const panel = (tab: Tab) =>
      html`<div role="tabpanel" id="panel-${tab.name}" aria-labelledby="tab-${tab.name}" ?hidden=${tab !== selected}>${tab.content}</div>`;
    return html`<div role="tablist" @keydown=${(event: KeyboardEvent) => moveBetweenTabs(t, event)}>${tabs.map(button)}</div>
      ${tabs.map(panel)}`;
  }

  #select({ name }: Tab): void {
    this.#selected = name;
    this.#update();
  }
}

function moveBetweenTabs(t: Translator, event: KeyboardEvent): void {
  const buttons = [...(event.currentTarget as Element).querySelectorAll('button')];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const right = t('direction') === 'rtl' ? -1 : 1;
  const index = { ArrowLeft: at - right, ArrowRight: at + right, Home: 0, End: -1 }[event.key];
  if (index === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const next = buttons.at(index % buttons.length)!;
  next.focus();
  next.click();
}

export const tabStyles = css`
  [role='tablist'] {
    display: flex;
    flex-wrap: wrap;
    margin-top: 0.5em;
    border-bottom: 1px solid var(--_line);
  }
  [role='tab'] {
    position: relative;
    flex: 1 min-content;
    padding-inline: 2px;
    border-radius: 12px 12px 0 0;
    background: none;
    font-size: clamp(0.85em, 3.8cqw, 1em);
    line-height: 1.15;
  }
  [aria-selected='true'] {
    color: var(--_primary);
  }
  [aria-selected='true']::after {
    content: '';
    position: absolute;
    inset: auto 0 -2px;
    border-top: 4px solid;
    border-radius: 4px 4px 0 0;
  }
  /* Where height is scarce, the tabs stand between the title and the Close button. */
  @container (max-height: 480px) and (min-width: 560px) {
    .content:has(> [role='tablist']) {
      display: grid;
      grid-template-columns: auto minmax(0, 1fr);
      align-items: center;
      column-gap: 1.2em;
      padding-top: 0;
    }
    [role='tablist'] {
      margin: 0;
      margin-inline-end: 44px;
    }
    [role='tabpanel'] {
      grid-column: span 2;
    }
  }
`;
