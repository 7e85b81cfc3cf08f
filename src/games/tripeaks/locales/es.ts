// Spanish, model-translated.
import { sequence } from '../../shared/locales/es.js';
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  ...sequence,
  game: 'Solitario TriPeaks',
  'game.short': 'TriPeaks',
  'say.cleared': 'Pico despejado.',

  'lesson.up': 'Ganas al despejar los tres picos. Toca el 7♣: está justo por encima del 6♣ del descarte.',
  'lesson.down':
    'También encaja un valor menos, de cualquier palo. Toca el 6♠. Cada carta seguida puntúa más que la anterior.',
  'lesson.choice': 'Encajan los dos cincos. Elige el 5♥: una carta oculta se descubre cuando nada la tapa.',
  'lesson.draw': 'Ninguna carta encaja en el 5♥. Toca el mazo para robar. Solo hay una pasada.',
  'lesson.king': 'El as enlaza con el rey, así que el K♣ encaja en el A♦.',
  'lesson.ace': 'Y el A♥ encaja en el K♣. Juega todas las cartas que puedas antes de volver a robar.',

  'share.invite': '¿Puedes ganar esta partida de TriPeaks?',
  'share.result': {
    one: 'Gané esta partida de TriPeaks en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de TriPeaks en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de TriPeaks en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Despeja los tres picos. Una carta se descubre cuando nada la tapa.',
  'help.play':
    'Toca una carta inmediatamente superior o inferior a la del descarte, de cualquier palo. El rey y el as van uno sobre otro.',
  'help.scoring':
    'Las cartas de una racha dan 100, 300, 500, etc., hasta que robas. Los tres picos suman 500, 1000 y 5000.',
  'tip.peaks': 'Avanza en los tres picos: con más cartas libres, las rachas son más largas.',
  'key.piles': 'Ir al descarte',
};
