import { html, nothing } from 'lit';

export type Figure = readonly [label: string, value: string];

export const figures = (list: readonly Figure[]) =>
  list.length
    ? html`<dl>${list.map(([label, value]) => html`<div><dt>${label}</dt> <dd dir="ltr">${value}</dd></div>`)}</dl>`
    : nothing;

/** The rules of the game on the table, one to a row. */
export const ruleList = (rules: readonly Figure[]) =>
  html`<dl class="rules">${rules.map(([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`)}</dl>`;
