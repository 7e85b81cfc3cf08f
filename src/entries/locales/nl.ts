import { nl as klondike } from '../../games/klondike/locales/nl.js';
import { nl as shared } from '../../locales/nl.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('nl', texts);
export default texts;
