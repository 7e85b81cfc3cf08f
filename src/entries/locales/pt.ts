import { pt as klondike } from '../../games/klondike/locales/pt.js';
import { pt as shared } from '../../locales/pt.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('pt', texts);
export default texts;
