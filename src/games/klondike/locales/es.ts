// Spanish, model-translated.
import type { OwnTexts } from './texts.js';

export const es: OwnTexts = {
  game: 'Solitario Klondike',

  'refusal.one-at-a-time': 'Las cartas suben a la base de una en una.',
  'refusal.needs-king': 'Solo un rey puede ocupar una columna vacía.',
  'refusal.column-order': 'Una carta va sobre la inmediatamente superior del otro color.',
  'refusal.foundation-order': 'Una base sube en orden desde el as.',

  'hint.reveal': 'Así se descubre una carta oculta.',
  'hint.reveal-biggest': 'Así se reduce el mayor montón de cartas ocultas.',
  'hint.foundation': 'Esta carta puede subir a su base.',
  'hint.empty-column': 'Así queda una columna libre para un rey.',
  'hint.king': 'Hay un rey listo para el hueco.',
  'hint.build': 'Así entra en juego una carta del descarte.',
  'hint.keep': 'Deja esta carta en una columna para poner otras encima.',
  'hint.free-card': 'Así se abre paso a esta carta: {card}.',
  'hint.bring-back': 'Baja esta carta para poner otras encima.',
  'hint.draw-for': 'Roba para llegar a esta carta: {card}.',
  'hint.recycle-for': 'Da la vuelta al descarte para llegar a esta carta: {card}.',
  'hint.draw': 'Roba para ver qué hay en el mazo.',

  autoMove: 'Jugadas automáticas',
  'autoMove.finish': 'Solo al final',
  'autoMove.off': 'Ninguna',
  'autoMove.aces': 'Ases',
  'autoMove.safe': 'Cartas seguras',
  draw: 'Cartas por robo',
  scoring: 'Puntuación',
  'scoring.standard': 'Estándar',
  'scoring.vegas': 'Las Vegas',
  'scoring.time-and-moves': 'Reloj y jugadas',
  'scoring.none': 'Ninguna',
  passes: 'Pasadas por el mazo',
  'passes.usual': 'Las habituales',
  'passes.unlimited': 'Sin límite',

  'share.invite': '¿Puedes ganar esta partida de Klondike?',
  'share.result': {
    one: 'Gané esta partida de Klondike en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Klondike en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Klondike en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Lleva todas las cartas a las bases, por palos, del as al rey.',
  'help.columns':
    'Forma las columnas en orden descendente y alternando colores. Una carta se mueve con las que tiene encima. Solo un rey ocupa una columna vacía.',
  'help.standard':
    'Ganas 10 puntos por subir una carta a una base, y 5 por descubrir una carta o pasarla del descarte a una columna. Bajar una de la base cuesta 15.',
  'help.vegas': 'Cada reparto cuesta 52, y cada carta en las bases paga 5.',
  'help.recycle1': 'Dar la vuelta al descarte cuesta 100.',
  'help.recycle3': 'Desde la quinta pasada, dar la vuelta al descarte cuesta 20.',
  'help.time': 'Cada diez segundos cuestan 2, y ganar rápido da una bonificación.',
  'help.tip1': 'Descubre primero las cartas ocultas, empezando por el montón más grande.',
  'help.tip2': 'Vacía una columna solo si hay un rey esperando.',
  'help.tip3':
    'No subas las cartas intermedias a las bases con prisa: pueden hacerte falta para poner otras encima.',
};
