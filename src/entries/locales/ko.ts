import { ko as klondike } from '../../games/klondike/locales/ko.js';
import { ko as shared } from '../../locales/ko.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('ko', texts);
export default texts;
