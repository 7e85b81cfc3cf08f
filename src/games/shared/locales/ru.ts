// Russian, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Убранные карты в последних играх',
  'pile.place': 'ряд {row}, место {number}',
  'say.free': 'Свободные карты: {cards}.',
  'say.freed': 'Освободилось: {cards}.',
  'refusal.covered': 'Эта карта ещё накрыта.',
  'key.arrows': 'К другой свободной карте',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} в сброс.',
  'say.streak': 'Серия: {count}.',
  'refusal.not-neighbours': 'В сброс кладут карту на одну старше или младше верхней.',
  'refusal.stock-empty': 'Колода пуста.',

  'hint.streak': 'Следом подойдёт {card}.',
  'hint.uncover': 'Этот ход освобождает ещё одну карту.',
  'hint.play': 'Одной картой меньше.',
  'hint.draw': 'Ничего не подходит, возьмите карту из колоды.',
  'hint.hold': 'Возьмите карту из колоды. Та, что подходит сейчас, позже будет полезнее.',

  'help.stock': 'Если ничего не подходит, нажмите на колоду, чтобы взять карту. Проход только один.',
  'tip.streak': 'Перед ходом ищите самую длинную серию. Она может идти вверх и вниз сколько угодно раз.',
  'tip.twins': 'Из двух карт одного достоинства берите ту, что освободит больше.',
  'tip.count': 'Считайте вышедшие карты: убрать карту можно только на соседнюю по старшинству.',
  'key.enter': 'Положить в сброс',
};
