import { fr as klondike } from '../../games/klondike/locales/fr.js';
import { fr as shared } from '../../locales/fr.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('fr', texts);
export default texts;
