// Spanish, model-translated.
import { quick } from '../../shared/locales/es.js';
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  ...quick,
  game: 'Solitario Pirámide',
  // UNTRANSLATED
  'game.short': 'Pyramid',
  'pile.removed': 'cartas retiradas',
  'say.remove': 'Retirar: {cards}.',
  'say.removed': 'Has retirado: {cards}.',
  'say.stock': 'En el mazo: {card}.',
  'say.cleared': 'Fila despejada.',
  'refusal.not-thirteen': 'Dos cartas forman pareja si suman 13. Solo el rey sale sin pareja.',

  'hint.king': 'El rey sale solo.',
  'hint.pair': 'Suman 13.',
  'hint.free-card': 'Así se libera esta carta: {card}.',
  'hint.draw-for': 'Roba para llegar a esta carta: {card}.',
  'hint.recycle-for': 'Da la vuelta al descarte para llegar a esta carta: {card}.',
  'hint.draw': 'Roba para ver qué hay en el mazo.',

  'lesson.pair':
    'Ganas al despejar la pirámide. Las cartas salen en parejas que suman 13: toca el 6♣ y luego el 7♠.',
  'lesson.king': 'El rey vale 13, así que sale solo. Toca el K♣.',
  'lesson.free':
    'Una carta está libre cuando nada la tapa. La reina vale 12 y el as 1: empareja la Q♦ con el A♥.',
  'lesson.stock': 'La carta visible del mazo también está libre. La jota vale 11: empareja la J♣ con el 2♣.',
  'lesson.draw': 'No quedan parejas. Toca el mazo boca abajo para pasar el 8♣ al descarte.',
  'lesson.waste': 'La carta superior del descarte sigue libre. Empareja el 8♣ con el 5♠.',

  'share.invite': '¿Puedes ganar esta partida de Pirámide?',
  'share.result': {
    one: 'Gané esta partida de Pirámide en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Pirámide en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Pirámide en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Despeja la pirámide. Toca dos cartas libres que sumen 13 o arrastra una sobre la otra.',
  'help.ranks': 'El as vale 1, la jota 11 y la reina 12. El rey vale 13 y sale solo.',
  'help.stock':
    'Las cartas visibles del mazo y del descarte también están libres. Toca el mazo boca abajo para robar.',
  'help.scoring':
    'Cada pareja o rey da 5 puntos. Las filas suman 25, 50, 75, 100, 150, 250 y 500, de abajo arriba.',
  'tip.kings': 'Retira los reyes enseguida: estorban y no ayudan a ninguna otra carta.',
  'tip.pyramid': 'Empareja cartas de la pirámide antes de usar el mazo.',
  'tip.even': 'Despeja ambos lados por igual para tener más cartas libres.',
  'tip.count':
    'Cada valor tiene solo cuatro parejas posibles. Guarda una para una carta de lo alto de la pirámide.',
  'key.piles': 'Ir al mazo o al descarte',
  'key.enter': 'Elegir una carta de una pareja o retirar un rey',
  'key.foundation': 'Retirar un rey',
};
