import { es as freecell } from '../../games/freecell/locales/es.js';
import { es as golf } from '../../games/golf/locales/es.js';
import { es as klondike } from '../../games/klondike/locales/es.js';
import { es as pyramid } from '../../games/pyramid/locales/es.js';
import { es as spider } from '../../games/spider/locales/es.js';
import { es as tripeaks } from '../../games/tripeaks/locales/es.js';
import { es as shared } from '../../locales/es.js';
import { prefixByGame, registerLocale } from '../../locales/registry.js';

const texts = { ...shared, ...prefixByGame({ klondike, freecell, spider, pyramid, tripeaks, golf }) };

registerLocale('es', texts);
export default texts;
