// Spanish, model-translated.
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  game: 'Solitario Carta Blanca',
  'game.short': 'Carta Blanca',
  'summary.cells': { one: '{count} celda', many: '{count} celdas', other: '{count} celdas' },
  cells: 'Celdas libres',
  stockSide: 'Celdas libres',
  stockRow: 'Celdas y bases',
  'pile.cell': 'celda libre {number}',
  'say.cell': '{card} a la celda libre {number}.',
  'say.bared': 'Así se libera: {card}.',
  'say.emptied': 'La columna {number} está vacía.',
  'say.cells': 'Celdas libres: {count}.',
  'refusal.not-a-run': 'Solo puedes mover una escalera descendente de colores alternos.',
  'refusal.too-long': {
    one: 'Solo puedes mover allí {count} carta, no {length}. Celdas libres: {cells}. Otras columnas vacías: {columns}.',
    many: 'Solo puedes mover allí {count} cartas, no {length}. Celdas libres: {cells}. Otras columnas vacías: {columns}.',
    other:
      'Solo puedes mover allí {count} cartas, no {length}. Celdas libres: {cells}. Otras columnas vacías: {columns}.',
  },
  'refusal.one-at-a-time': 'Las cartas van a una celda o a una base de una en una.',
  'refusal.cell-full': 'En una celda solo cabe una carta.',
  'refusal.cell-to-cell': 'Esta carta ya está en una celda.',
  'refusal.stays-home': 'Las cartas no pueden volver de las bases.',
  'refusal.column-order': 'Forma las columnas en orden descendente y alternando colores.',
  'refusal.foundation-order': 'Forma cada base con un solo palo, en orden ascendente desde el as.',

  'hint.foundation': 'Una carta más cerca de la victoria.',
  'hint.make-way': 'Así se abre paso a esta carta: {card}.',
  'hint.empty-column': 'Así queda una columna libre para mover escaleras más largas.',
  'hint.free-cell': 'Así se libera una celda.',
  'hint.build': 'Así se ordenan las cartas.',

  'lesson.ace':
    'Ganas al llevar todas las cartas a las cuatro bases. Cada una empieza con un as: toca el A♠.',
  'lesson.two': 'Cada base sube con un solo palo, así que ahora va el 2♠.',
  'lesson.build':
    'Las columnas bajan alternando rojo y negro. Toca el 8♣ negro o arrástralo sobre el 9♥ rojo.',
  'lesson.cell': 'El K♦ bloquea el 7♦. Llévalo a una celda libre, donde cabe una carta cualquiera.',
  'lesson.freed': 'Ahora el 7♦ está libre y encaja en el 8♣.',
  'lesson.run':
    'Con tres celdas libres puedes mover una escalera de hasta cuatro cartas. Mueve el 6♠ con sus cartas sobre el 7♦.',
  'lesson.column':
    'Cualquier carta puede ocupar una columna vacía. Lleva allí el K♦ y su celda quedará libre.',
  'lesson.dig': 'Libera pronto los ases. La Q♠ tapa uno y encaja en el K♦.',
  'lesson.home':
    'Sube el A♥. Deja libres las celdas y columnas que puedas: permiten mover escaleras más largas.',

  'share.invite': '¿Puedes ganar esta partida de Carta Blanca?',
  'share.result': {
    one: 'Gané esta partida de Carta Blanca en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Carta Blanca en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Carta Blanca en {time} con {count} jugadas. ¿Puedes superarlo?',
  },

  'help.goal': 'Lleva todas las cartas a las bases, por palos, del as al rey. De allí no pueden volver.',
  'help.columns':
    'Forma las columnas en orden descendente y alternando colores. Cualquier carta puede ocupar una columna vacía.',
  'help.cells': 'Una celda libre guarda una carta cualquiera hasta que tengas sitio para ella.',
  'help.runs':
    'Puedes mover una escalera con, como máximo, una carta más que las celdas libres. Cada columna vacía, salvo la de destino, duplica ese número.',
  'help.scoring': 'No hay puntos: busca el menor número de jugadas o el mejor tiempo.',
  'tip.plan':
    'Todas las cartas están a la vista, así que planifica. Con cuatro celdas se pueden ganar casi todas las partidas.',
  'tip.aces': 'Libera primero los ases y los doses, sobre todo los más enterrados.',
  'tip.cells': 'Antes de ocupar una celda, piensa cómo saldrá la carta de ella.',
  'tip.columns': 'Una columna vacía vale más que una celda. Ocúpala con una carta alta o una escalera larga.',
  'tip.even': 'Mantén las bases parejas: una carta que sube pronto ya no puede recibir otra en las columnas.',
  'key.piles': 'Ir a una columna o a las celdas libres',
  'key.cell': 'Llevar a una celda libre',
};
