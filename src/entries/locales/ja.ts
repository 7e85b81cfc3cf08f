import { ja as klondike } from '../../games/klondike/locales/ja.js';
import { ja as shared } from '../../locales/ja.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('ja', texts);
export default texts;
