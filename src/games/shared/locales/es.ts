// Spanish, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Cartas retiradas en las últimas partidas',
  'pile.place': 'fila {row}, posición {number}',
  'say.free': 'Cartas libres: {cards}.',
  'say.freed': 'Así se libera: {cards}.',
  'refusal.covered': 'Esta carta sigue tapada.',
  'key.arrows': 'Ir a otra carta libre',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} al descarte.',
  'say.streak': 'Racha: {count}.',
  'refusal.not-neighbours': 'Juega una carta inmediatamente superior o inferior a la del descarte.',
  'refusal.stock-empty': 'El mazo está vacío.',

  'hint.streak': 'Después puede ir esta carta: {card}.',
  'hint.uncover': 'Así se libera otra carta.',
  'hint.play': 'Una carta menos por retirar.',
  'hint.draw': 'No encaja nada, así que roba una carta.',
  'hint.hold': 'Roba una carta. La que encaja ahora será más útil después.',

  'help.stock': 'Si no encaja ninguna carta, toca el mazo para robar. Solo hay una pasada.',
  'tip.streak': 'Busca la racha más larga antes de jugar. Puede subir y bajar cuantas veces quieras.',
  'tip.twins': 'De dos cartas del mismo valor, elige la que libere más.',
  'tip.count':
    'Lleva la cuenta de los valores jugados: cada carta necesita otra inmediatamente superior o inferior.',
  'key.enter': 'Jugar al descarte',
};
