import { zh as klondike } from '../../games/klondike/locales/zh.js';
import { zh as shared } from '../../locales/zh.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('zh', texts);
export default texts;
