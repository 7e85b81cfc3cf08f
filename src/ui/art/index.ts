export { cardFace, pileMark, sideOf } from './faces.js';
export { sampleCard } from './sample.js';
export { backStyles } from './backs.js';
export { cardStyles } from './styles.js';
export { inkStyles } from './inks.js';
