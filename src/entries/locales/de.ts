import { de as klondike } from '../../games/klondike/locales/de.js';
import { de as shared } from '../../locales/de.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('de', texts);
export default texts;
