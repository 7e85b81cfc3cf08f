// Spanish, model-translated.
import { quick } from '../../shared/locales/es.js';
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  ...quick,
  game: 'Solitario Pirámide',
  'game.short': 'Pirámide',
  'pile.removed': 'cartas retiradas',
  'say.remove': 'Retirar: {cards}.',
  'say.removed': 'Has retirado: {cards}.',
  'say.stock': 'En el mazo: {card}.',
  'say.cleared': 'Fila despejada.',
  'refusal.not-thirteen': 'Empareja cartas que sumen 13. Los reyes se retiran solos.',

  'hint.king': 'El rey no necesita pareja.',
  'hint.pair': 'Suman 13.',
  'hint.free-card': 'Así se libera esta carta: {card}.',
  'hint.draw-for': 'Roba para llegar a esta carta: {card}.',
  'hint.recycle-for': 'Da la vuelta al descarte para llegar a esta carta: {card}.',
  'hint.draw': 'Roba para ver qué hay en el mazo.',

  'lesson.pair':
    'Ganas al despejar la pirámide. Las cartas salen en parejas que suman 13: toca el 6♣ y luego el 7♠.',
  'lesson.king': 'El rey vale 13, así que no necesita pareja. Toca el K♣.',
  'lesson.free':
    'Una carta está libre cuando nada la tapa. La reina vale 12 y el as 1: empareja la Q♦ con el A♥.',
  'lesson.stock': 'También puedes usar la carta visible del mazo. La jota vale 11: empareja la J♣ con el 2♣.',
  'lesson.draw': 'No quedan parejas. Toca el mazo boca abajo para pasar el 8♣ al descarte.',
  'lesson.waste': 'Aún puedes usar la carta superior del descarte. Empareja el 8♣ con el 5♠.',

  'share.invite': '¿Puedes ganar esta partida de Pirámide?',
  'share.result': {
    one: 'Gané esta partida de Pirámide en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Pirámide en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Pirámide en {time} con {count} jugadas. ¿Puedes superarlo?',
  },
  'goal.cards': {
    one: 'Retira {count} carta de la pirámide.',
    many: 'Retira {count} de cartas de la pirámide.',
    other: 'Retira {count} cartas de la pirámide.',
  },
  'goal.rank': 'Retira cada {rank} de la pirámide.',

  'help.goal': 'Despeja la pirámide retirando parejas de cartas libres que sumen 13.',
  'help.ranks': 'El as vale 1, la jota 11 y la reina 12. El rey vale 13 y no necesita pareja.',
  'help.stock':
    'También puedes usar las cartas visibles del mazo y del descarte. Toca el mazo boca abajo para robar.',
  'help.scoring':
    'Cada pareja o rey da 5 puntos. Las filas suman 25, 50, 75, 100, 150, 250 y 500, de abajo arriba.',
  'tip.kings': 'Retira los reyes enseguida: solo estorban.',
  'tip.pyramid': 'Empareja cartas de la pirámide antes de usar el mazo.',
  'tip.even': 'Despeja ambos lados por igual para tener más cartas libres.',
  'tip.count':
    'Cada valor tiene solo cuatro parejas posibles. Guarda una para una carta de lo alto de la pirámide.',
  'key.piles': 'Ir al mazo o al descarte',
  'key.enter': 'Elegir una carta de una pareja o retirar un rey',
  'key.foundation': 'Retirar un rey',
};
