// Spanish, model-translated.
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  game: 'Solitario Klondike',
  // UNTRANSLATED
  'game.short': 'Klondike',
  // UNTRANSLATED
  'summary.draw': 'Draw {count}',
  // UNTRANSLATED
  'summary.noScore': 'No score',
  // UNTRANSLATED
  'summary.recycle': 'Redeal penalty',
  // UNTRANSLATED
  'summary.time': 'Timed',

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

  'advice.reveal': 'Mueve {moved} para descubrir una carta oculta.',
  'advice.reveal-biggest': 'Mueve {moved} para descubrir una carta de tu columna más grande.',
  'advice.foundation': 'Sube {moved} a su base.',
  'advice.empty-column': 'Mueve {moved} para dejar una columna libre para un rey.',
  'advice.king': 'Lleva {moved} al hueco para empezar una columna nueva.',
  'advice.build': 'Pon en juego {moved} para colocar otras cartas encima.',
  'advice.keep': 'Deja {moved} en una columna por ahora, para poner otras cartas encima.',
  'advice.free-card': 'Mueve {moved} para abrir paso a {card}.',
  'advice.bring-back': 'Baja {moved} de su base para poner otras cartas encima.',
  'advice.draw-for': 'Roba para llegar a {card}.',
  'advice.recycle-for': 'Da la vuelta al descarte para llegar a {card}.',

  'lesson.ace':
    'Ganas al llevar todas las cartas a las cuatro bases. Cada una empieza con un as: toca el A♠.',
  'lesson.two': 'Has descubierto una carta oculta. Cada base sube con un solo palo, así que ahora va el 2♠.',
  'lesson.build':
    'Las columnas bajan alternando rojo y negro. Toca el 8♣ negro o arrástralo sobre el 9♥ rojo.',
  'lesson.twins': 'Los dos sietes rojos encajan en el 8♣. Mueve el 7♦, porque tapa más cartas ocultas.',
  'lesson.run': 'Una carta se lleva las que tiene encima. Mueve el 9♥ con sus cartas sobre el 10♠.',
  'lesson.king': 'Solo un rey puede ocupar una columna vacía. Lleva allí el K♣: lo espera una reina roja.',
  'lesson.queen': 'Ahora la Q♦ tiene sitio, y al moverla se descubre otra carta.',
  'lesson.draw': 'No quedan jugadas en la mesa. Toca el mazo para robar una carta.',
  'lesson.waste': 'Puedes jugar la carta superior del descarte. La J♠ encaja en la Q♦.',
  'lesson.uncover': 'Así hay sitio para el 10♦. Descubrir cartas ocultas es la clave para ganar.',
  'lesson.again': 'Roba otra vez. Cuando se acabe el mazo, toca su hueco para dar la vuelta al descarte.',
  'lesson.home':
    'Sube los ases y los doses enseguida. Las cartas más altas suelen ser más útiles en las columnas.',

  draw: 'Cartas por robo',
  scoring: 'Puntuación',
  'scoring.standard': 'Estándar',
  'scoring.vegas': 'Las Vegas',
  'scoring.time-and-moves': 'Reloj y jugadas',
  'scoring.none': 'Ninguna',
  'passes.usual': 'Las habituales',
  // UNTRANSLATED
  penalties: 'Penalties',
  // UNTRANSLATED
  'penalties.none': 'None',
  // UNTRANSLATED
  'penalties.time': 'Time',
  // UNTRANSLATED
  'penalties.recycle': 'Redeals',
  // UNTRANSLATED
  'penalties.recycle-time': 'Time and redeals',
  // UNTRANSLATED
  cumulative: 'Carry my balance from deal to deal',

  'share.invite': '¿Puedes ganar esta partida de Klondike?',
  'share.result': {
    one: 'Gané esta partida de Klondike en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Klondike en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Klondike en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Lleva todas las cartas a las bases, por palos, del as al rey.',
  'help.columns':
    'Forma las columnas en orden descendente y alternando colores. Una carta se mueve con las que tiene encima. Solo un rey ocupa una columna vacía.',
  'help.stock1': 'Toca el mazo para robar una carta. Puedes jugar la carta superior del descarte.',
  'help.stock3': 'Toca el mazo para robar tres cartas. Solo puedes jugar la carta superior del descarte.',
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
  'help.biggest': 'Insiste en la columna con más cartas ocultas: es la que más tarda en vaciarse.',
  'help.twins': 'Si puedes mover dos cartas equivalentes, elige la que descubra una carta oculta.',
  'help.rush': 'Los ases y los doses pueden subir enseguida, pero no tengas prisa con las demás cartas.',
  'help.kings': 'Elige el rey según las reinas que esperan: un rey rojo admite una reina negra.',
  'help.look': 'Si las pasadas son gratis, recorre primero el mazo para saber qué viene.',
  'help.tableFirst':
    'Juega las cartas de la mesa antes que las del mazo: las del mazo no descubren ninguna carta oculta.',
  'help.explore': 'Explora con Deshacer: prueba una jugada, mira qué descubre y vuelve atrás.',
  'help.shift':
    'Al robar de 3 en 3, cada carta que juegas desplaza las siguientes, y la próxima pasada muestra otras.',
};
