export { cardFace, pileMark } from './faces.js';
export { cardStyles } from './styles.js';
export { inkStyles } from './inks.js';
