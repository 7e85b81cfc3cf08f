import { ru as klondike } from '../../games/klondike/locales/ru.js';
import { ru as shared } from '../../locales/ru.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('ru', texts);
export default texts;
