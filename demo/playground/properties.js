// Every custom property of the element. `takes` is a CSS property that accepts the same values,
// and `picker` is the input beside the text field, which starts near the felt theme's own value.
import { PREFIX } from './game.js';

export const propertyName = (name) => `--${PREFIX}-${name}`;

const property = (name, about, takes, example, picker) => ({
  name: propertyName(name),
  about,
  takes,
  example,
  picker,
});
const swatch = (value) => ({ type: 'color', value });
const slider = (min, max, value, unit) => ({ type: 'range', min, max, value, 'data-unit': unit });

export const PROPERTIES = [
  property('table-background', 'Any background', 'background', 'navy', swatch('#11603b')),
  property(
    'card-back-background',
    'Any background',
    'background',
    'linear-gradient(teal, navy)',
    swatch('#9c1c2e'),
  ),
  property('card-face-background', 'Any background', 'background', 'ivory', swatch('#fffdf8')),
  property('text-color', 'Readouts and toolbar', 'color', 'white', swatch('#ffffff')),
  property('accent-color', 'Selection, hints and targets', 'color', 'gold', swatch('#ffd65c')),
  property('pile-color', 'The marks of empty piles', 'color', 'wheat', swatch('#88b09d')),
  property('red-color', 'Hearts and diamonds', 'color', 'crimson', swatch('#c4172a')),
  property('black-color', 'Spades and clubs', 'color', 'black', swatch('#1b1d2b')),
  property('card-radius', 'The corners of cards', 'border-radius', '8px', slider(0, 24, 8, 'px')),
  property('card-max-width', 'The widest that cards grow', 'max-width', '90px', slider(36, 160, 160, 'px')),
  property('gap', 'Between columns', 'padding-left', '12px', slider(0, 40, 14, 'px')),
  property('card-shadow', 'Any box shadow', 'box-shadow', '3px 3px 0 black'),
  property('font-family', 'All text but the ranks', 'font-family', 'Georgia, serif'),
  property('font-size', 'All text but the ranks', 'font-size', '14px', slider(11, 22, 14, 'px')),
  property('move-duration', "A card's flight", 'transition-duration', '230ms', slider(0, 1000, 230, 'ms')),
];

const palette = (table, back, accent) => ({
  [propertyName('table-background')]: table,
  [propertyName('card-back-background')]: `${back} content-box, white`,
  [propertyName('text-color')]: 'white',
  [propertyName('accent-color')]: accent,
});

export const PALETTES = {
  Harbour: palette(
    'radial-gradient(at top, #235a94, #0c2444)',
    'repeating-linear-gradient(45deg, #d8483e 0 6px, #fff4e4 0 12px)',
    '#ffd166',
  ),
  Claret: palette(
    'radial-gradient(at top, #802238, #3a0c1a)',
    'repeating-conic-gradient(#1d1a24 0 25%, #c9a24b 0 50%) center / 14px 14px',
    '#f2c14e',
  ),
  Dusk: palette('linear-gradient(#241a52, #7c3468)', 'linear-gradient(#ffc46b, #f0587c)', '#7ff0e0'),
  Slate: palette('#2d343c', 'radial-gradient(#d7fbef 18%, #178a76 24%) center / 10px 10px', '#ffb454'),
};
