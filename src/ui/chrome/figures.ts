import { html, nothing } from 'lit';

export type Figure = readonly [label: string, value: string];

export const figures = (list: readonly Figure[]) =>
  list.length
    ? html`<dl>${list.map(([label, value]) => html`<div><dt>${label}</dt> <dd dir="ltr">${value}</dd></div>`)}</dl>`
    : nothing;

/** The rules of the game on the table, one to a row. */
export const ruleList = (rules: readonly Figure[]) =>
  html`<dl class="rules">${rules.map(([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`)}</dl>`;

/** A bar that is filled by a share from 0 to 1. It is only seen: the figure is given in words beside it. */
export const meter = (share: number) => html`<span class="meter" .style=${`--_share: ${share}`}></span>`;
