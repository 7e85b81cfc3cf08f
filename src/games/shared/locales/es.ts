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
  'say.streak': 'Cartas seguidas: {count}.',
  'refusal.not-neighbours': 'Al descarte va una carta inmediatamente superior o inferior.',
  'refusal.stock-empty': 'El mazo está vacío.',

  'hint.streak': 'Después puede ir esta carta: {card}.',
  'hint.uncover': 'Así se libera otra carta.',
  'hint.play': 'Una carta menos por retirar.',
  'hint.draw': 'Roba: no encaja ninguna carta libre.',
  'hint.hold': 'Roba. Hay una carta que encaja, pero valdrá más después.',

  'help.stock': 'Si no encaja ninguna carta, toca el mazo para robar. Solo hay una pasada.',
  'tip.streak': 'Busca la racha más larga antes de jugar. Puede subir y bajar cuantas veces quieras.',
  'tip.twins': 'De dos cartas del mismo valor, elige la que libere más.',
  'tip.count': 'Cuenta los valores que ya salieron: cada carta necesita una vecina para salir.',
  'key.enter': 'Jugar al descarte',
};
