// The pictures for the appearance settings. They use the same styles as the table, and appearance-styles.ts lays them
// out.
import { html, nothing } from 'lit';
import type { Card } from '../../../core/cards.js';
import type { SettingValue } from '../../../session/option.js';
import type { OptionValues } from '../../../session/shared-options.js';
import { sampleCard } from '../../art/index.js';

/** The current appearance. Each picture shows this appearance with one option changed. */
export type Appearance = Pick<OptionValues, 'tableColor' | 'cardFace'>;

const ONE_OF_EACH_SUIT: readonly Card[] = ['AS', 'QH', '7C', 'KD'];
const SUIT_SAMPLES: readonly Card[] = ['2S', '3H', '4C', '5D'];

const back = () => sampleCard(undefined, { isLarge: false });

const tableColorAttribute = (tableColor: SettingValue) => (tableColor === 'auto' ? nothing : tableColor);

/** A table with a card and a dialog on it. */
const scene = (theme: SettingValue, { tableColor }: Appearance) =>
  html`<span class="scene ${theme}" data-theme=${theme} data-cloth=${tableColorAttribute(tableColor)}>${back()}<span class="slip"></span></span>`;

const faces = (cards: readonly Card[], isLarge: boolean) =>
  cards.map((card) => sampleCard(card, { isLarge }));

interface Pictures {
  readonly draw: (value: SettingValue, appearance: Appearance) => unknown;
  /** True when the pictures are so similar that they need captions. */
  readonly hasCaptions?: boolean;
}

/** The keys are option names. */
export const PICTURES: Readonly<Record<string, Pictures | undefined>> = {
  theme: {
    draw: (theme, appearance) =>
      (theme === 'auto' ? ['light', 'dark'] : [theme]).map((one) => scene(one, appearance)),
  },
  tableColor: { draw: (color) => html`<span class="cloth" data-cloth=${tableColorAttribute(color)}></span>` },
  cardBack: { draw: (name) => html`<span data-back=${name}>${back()}</span>` },
  cardFace: {
    draw: (face) =>
      face === 'auto'
        ? html`${faces(['8H'], false)}<span class="smaller">${faces(['8H'], true)}</span>`
        : faces(['8H'], face === 'large'),
    hasCaptions: true,
  },
  fourColor: {
    draw: (isOn) =>
      html`<span class="suits ${isOn ? 'four-color' : 'two-color'}">${faces(SUIT_SAMPLES, true)}</span>`,
    hasCaptions: true,
  },
};

/**
 * Previews the current appearance. For the card face `auto`, both faces are rendered and CSS shows the face that
 * the board uses.
 */
export function preview({ cardFace }: Appearance) {
  const row = (face: string) =>
    cardFace === face || cardFace === 'auto'
      ? html`<span class="${face}-faces">${faces(ONE_OF_EACH_SUIT, face === 'large')}</span>`
      : nothing;
  return html`<div class="preview">${back()}${row('classic')}${row('large')}</div>`;
}
