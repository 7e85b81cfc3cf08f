// Spanish, model-translated.
import type { OwnTexts } from './en.js';

export const es: OwnTexts = {
  game: 'Solitario Spider',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} palo', many: '{count} palos', other: '{count} palos' },
  suits: 'Palos',
  stockRow: 'Mazo y escaleras completas',
  'stats.chart': 'Escaleras completas en las últimas partidas',
  'pile.run': 'escalera completa {number}',
  'say.deal': 'Repartir una carta a cada columna.',
  'say.row': 'Cartas repartidas: {cards}.',
  'say.deals': 'Repartos restantes: {count}.',
  'say.bared': 'Así se libera: {card}.',
  'say.emptied': 'La columna {number} está vacía.',
  'say.finished': 'Escalera completada.',
  'say.runs': 'Escaleras completas: {count} de ocho.',
  'refusal.not-a-run': 'Solo puedes mover una escalera descendente de un mismo palo.',
  'refusal.column-order': 'Una carta va sobre la inmediatamente superior, de cualquier palo.',
  'refusal.stock-empty': 'No quedan repartos en el mazo.',
  'refusal.empty-column': 'Llena todas las columnas vacías antes de repartir.',

  'hint.complete': 'Así se completa una escalera.',
  'hint.reveal': 'Así se descubre una carta oculta.',
  'hint.join': 'Así se alarga una escalera del mismo palo.',
  'hint.empty-column': 'Así queda una columna libre.',
  'hint.make-way': 'Así se abre paso a esta carta: {card}.',
  'hint.build': 'Así se ordenan las cartas.',
  'hint.fill': 'Así se llena la columna vacía para poder repartir.',
  'hint.deal': 'Es hora de repartir más cartas.',

  'lesson.build':
    'Una carta va sobre la inmediatamente superior, de cualquier palo. Toca el 5♥ o arrástralo sobre el 6♠.',
  'lesson.suit': 'Has descubierto una carta oculta. Lo mejor es seguir el palo: pon el 4♥ sobre el 5♥.',
  'lesson.uncover': 'Descubrir cartas ocultas es la clave para ganar. Mueve la Q♠ sobre el K♠.',
  'lesson.run':
    'Solo se mueven juntas las cartas de un palo. Mueve el 5♥ y el 4♥ sobre el 6♥; el 6♠ se queda.',
  'lesson.longer': 'Ahora tres corazones se mueven juntos. Pon el 6♥ con sus cartas sobre el 7♥.',
  'lesson.empty': 'La J♠ es la última carta de su columna. Muévela sobre la Q♠ para vaciarla.',
  'lesson.fill':
    'Cualquier carta puede ocupar una columna vacía. Lleva allí el K♥ para descubrir la carta de debajo.',
  'lesson.deal': 'No quedan jugadas útiles. Toca el mazo para repartir una carta a cada columna.',
  'lesson.goal':
    'Pon el 9♠ sobre el 10♠. Una escalera de un palo del rey al as sale de la mesa, y con ocho ganas.',

  'share.invite': '¿Puedes ganar esta partida de Spider?',
  'share.result': {
    one: 'Gané esta partida de Spider en {time} con {count} jugada. ¿Puedes superarlo?',
    many: 'Gané esta partida de Spider en {time} con {count} de jugadas. ¿Puedes superarlo?',
    other: 'Gané esta partida de Spider en {time} con {count} jugadas. ¿Puedes superarlo?',
  },
  'goal.cards': {
    one: 'Retira {count} carta completando una escalera.',
    many: 'Retira {count} de cartas completando escaleras.',
    other: 'Retira {count} cartas completando escaleras.',
  },
  'goal.rank': 'Retira cada {rank} completando escaleras.',

  'help.goal': 'Forma una escalera de un palo del rey al as y saldrá de la mesa. Con ocho escaleras ganas.',
  'help.columns':
    'Una carta va sobre la inmediatamente superior, de cualquier palo. Cualquier carta puede ocupar una columna vacía.',
  'help.runs':
    'Una escalera del mismo palo se mueve en bloque. Las cartas que no pueden moverse se ven atenuadas.',
  'help.stock': 'Toca el mazo para repartir una carta a cada columna. Ninguna puede estar vacía.',
  'help.scoring': 'Empiezas con 500 puntos. Cada jugada cuesta 1 y cada escalera completa da 100.',
  'tip.reveal': 'Descubre pronto las cartas ocultas, sobre todo en las columnas más cortas.',
  'tip.column':
    'Una columna vacía es tu mejor herramienta. Úsala para ordenar cartas antes de ocuparla del todo.',
  'tip.suit': 'Sigue el palo siempre que puedas y deja las mezclas en pocas columnas.',
  'tip.high': 'Construye primero sobre las cartas altas. Sobre un as no va nada.',
  'tip.deal': 'Ordena antes de repartir: las cartas nuevas taparán todas las columnas.',
  'key.piles': 'Ir a una columna',
  'key.draw': 'Repartir',
};
