import { html, nothing } from 'lit';

export type Figure = readonly [label: string, value: string];

export const figures = (list: readonly Figure[]) =>
  list.length
    ? html`<dl>${list.map(([label, value]) => html`<div><dt>${label}</dt> <dd dir="ltr">${value}</dd></div>`)}</dl>`
    : nothing;

/** Renders the rules of the current game, one per row. */
export const ruleList = (rules: readonly Figure[]) =>
  html`<dl class="rules">${rules.map(([label, value]) => html`<div><dt>${label}</dt> <dd>${value}</dd></div>`)}</dl>`;

/**
 * A progress bar for a fraction from 0 to 1. Screen readers skip it, because a text beside it gives the same
 * number.
 */
export const meter = (share: number) => html`<span class="meter" .style=${`--_share: ${share}`}></span>`;
