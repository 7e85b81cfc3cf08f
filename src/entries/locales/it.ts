import { it as klondike } from '../../games/klondike/locales/it.js';
import { it as shared } from '../../locales/it.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('it', texts);
export default texts;
