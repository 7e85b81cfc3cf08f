import { tr as klondike } from '../../games/klondike/locales/tr.js';
import { tr as shared } from '../../locales/tr.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('tr', texts);
export default texts;
