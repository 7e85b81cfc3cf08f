// Spanish, model-translated.
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  game: 'Solitario Klondike',
  'game.short': 'Klondike',
  'summary.draw': 'Robar {count}',
  'summary.noScore': 'Sin puntos',
  'summary.recycle': 'Pasadas penalizadas',
  'summary.time': 'Con reloj',

  'refusal.one-at-a-time': 'Las cartas suben a la base de una en una.',
  'refusal.needs-king': 'Solo un rey puede ocupar una columna vacía.',
  'refusal.column-order': 'Forma las columnas en orden descendente y alternando colores.',
  'refusal.foundation-order': 'Forma cada base con un solo palo, en orden ascendente desde el as.',

  'hint.reveal': 'Así se descubre una carta oculta.',
  'hint.reveal-biggest': 'Así se reduce el mayor montón de cartas ocultas.',
  'hint.foundation': 'Esta carta puede subir a su base.',
  'hint.empty-column': 'Así queda una columna libre para un rey.',
  'hint.king': 'Un rey puede ocupar la columna vacía.',
  'hint.build': 'Así entra en juego una carta sobre la que poner otras.',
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
  'advice.king': 'Lleva {moved} a la columna vacía.',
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
  'lesson.run': 'Puedes mover toda una escalera a la vez. Pon el 9♥ con sus cartas sobre el 10♠.',
  'lesson.king':
    'Solo un rey puede ocupar una columna vacía. Lleva allí el K♣ para hacer sitio a la reina roja.',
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
  'passes.usual': 'Por defecto',
  penalties: 'Penalizaciones',
  'penalties.none': 'Ninguna',
  'penalties.time': 'Tiempo',
  'penalties.recycle': 'Pasadas',
  'penalties.recycle-time': 'Tiempo y pasadas',
  cumulative: 'Conservar mi saldo entre partidas',

  'share.invite': '¿Puedes ganar esta partida de Klondike?',
  'share.result': {
    one: 'Gané esta partida de Klondike en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Klondike en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Klondike en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Lleva todas las cartas a las bases, por palos, del as al rey.',
  'help.columns':
    'Forma las columnas en orden descendente y alternando colores. Puedes mover toda una escalera a la vez. Solo un rey puede ocupar una columna vacía.',
  'help.stock1': 'Toca el mazo para robar una carta. Puedes jugar la carta superior del descarte.',
  'help.stock3': 'Toca el mazo para robar tres cartas. Solo puedes jugar la carta superior del descarte.',
  'help.standard':
    'Ganas 10 puntos por subir una carta a una base, y 5 por descubrir una carta o pasarla del descarte a una columna. Bajar una de la base cuesta 15.',
  'help.vegas': 'Cada reparto cuesta 52 $, y cada carta en las bases paga 5 $.',
  'help.recycle1': 'Dar la vuelta al descarte cuesta 100 puntos.',
  'help.recycle3': 'Desde la quinta pasada, dar la vuelta al descarte cuesta 20 puntos.',
  'help.time': 'Pierdes 2 puntos cada diez segundos, y ganar rápido da una bonificación.',
  'help.tip1': 'Descubre primero las cartas ocultas, empezando por el montón más grande.',
  'help.tip2': 'Vacía una columna solo si hay un rey esperando.',
  'help.tip3':
    'No subas las cartas intermedias a las bases con prisa: pueden hacerte falta para poner otras encima.',
  'help.biggest': 'Esa columna es la que más tarda en vaciarse.',
  'help.twins': 'Si puedes mover dos cartas equivalentes, elige la que descubra una carta oculta.',
  'help.rush': 'Los ases y los doses pueden subir enseguida, pero no tengas prisa con las demás cartas.',
  'help.kings': 'Mira tus reinas antes de elegir un rey: un rey rojo necesita una reina negra.',
  'help.look': 'Si las pasadas son ilimitadas y gratis, recorre el mazo una vez para saber qué viene.',
  'help.tableFirst':
    'Juega las cartas de la mesa antes que las del mazo: las del mazo no descubren ninguna carta oculta.',
  'help.explore': 'Explora con Deshacer: prueba una jugada, mira qué descubre y vuelve atrás.',
  'help.shift':
    'Al robar de 3 en 3, cada carta que juegas desplaza las siguientes, y la próxima pasada muestra otras.',
};
