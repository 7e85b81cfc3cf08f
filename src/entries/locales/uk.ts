import { uk as klondike } from '../../games/klondike/locales/uk.js';
import { uk as shared } from '../../locales/uk.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('uk', texts);
export default texts;
