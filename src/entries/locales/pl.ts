import { pl as klondike } from '../../games/klondike/locales/pl.js';
import { pl as shared } from '../../locales/pl.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('pl', texts);
export default texts;
