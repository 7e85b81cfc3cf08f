// Spanish, model-translated.
import { sequence } from '../../shared/locales/es.js';
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  ...sequence,
  game: 'Solitario Golf',
  'game.short': 'Golf',
  'summary.wrap': 'As sobre rey',
  wrap: 'El rey enlaza con el as',
  'wrap.true': 'Sí',
  'wrap.false': 'No',
  'say.cleared': 'Columna despejada.',
  'refusal.no-wrap': 'En esta partida el rey no enlaza con el as.',

  'lesson.up': 'Ganas al despejar las columnas. Toca el 10♠: está justo por encima del 9♣ del descarte.',
  'lesson.down':
    'También encaja un valor menos, de cualquier palo. Solo está libre la última carta de cada columna: toca el 9♥.',
  'lesson.choice': 'Encajan el 10♣ y el 8♠. Elige el 8♠, porque libera una carta que puede ir después.',
  'lesson.streak': 'Ahora encaja el 7♥. Juega todas las cartas que puedas antes de robar.',
  'lesson.draw': 'Ninguna carta encaja en el 7♥. Toca el mazo para robar. Solo hay una pasada.',
  'lesson.king': 'Aquí el rey no enlaza con el as, así que solo puede ir sobre una reina. Juega ahora el K♥.',

  'share.invite': '¿Puedes ganar esta partida de Golf?',
  'share.result': {
    one: 'Gané esta partida de Golf en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Golf en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Golf en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Despeja las siete columnas. Solo puedes jugar la última carta de cada una.',
  'help.play':
    'Toca una carta libre inmediatamente superior o inferior a la del descarte, de cualquier palo.',
  'help.wrap': 'El rey y el as también van uno sobre otro.',
  'help.scoring':
    'Cada carta que queda en las columnas suma un punto; si ganas, cada una que queda en el mazo resta uno. Cuanto menos, mejor.',
  'tip.ends': 'Un rey solo va sobre una reina, y un as solo sobre un dos. Guárdales reinas y doses.',
  'tip.even': 'Mantén las columnas parejas para tener siete cartas entre las que elegir.',
};
