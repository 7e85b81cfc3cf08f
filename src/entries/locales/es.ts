import { es as klondike } from '../../games/klondike/locales/es.js';
import { es as shared } from '../../locales/es.js';
import { registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...klondike };

registerLocale('es', texts);
export default texts;
