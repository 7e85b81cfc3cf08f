import { ar as klondike } from '../../games/klondike/locales/ar.js';
import { ar as shared } from '../../locales/ar.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('ar', texts);
export default texts;
