// Polish, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Zdjęte karty w ostatnich grach',
  'pile.place': 'rząd {row}, miejsce {number}',
  'say.free': 'Wolne karty: {cards}.',
  'say.freed': 'Teraz wolne: {cards}.',
  'refusal.covered': 'Ta karta jest jeszcze przykryta.',
  'key.arrows': 'Przejdź do innej wolnej karty',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} na stos odrzuconych.',
  'say.streak': 'Seria: {count}.',
  'refusal.not-neighbours': 'Na stos odrzuconych pasuje karta o jeden starsza lub młodsza.',
  'refusal.stock-empty': 'Talia jest pusta.',

  'hint.streak': 'Potem pasuje {card}.',
  'hint.uncover': 'Ten ruch uwalnia kolejną kartę.',
  'hint.play': 'To o jedną kartę mniej do zdjęcia.',
  'hint.draw': 'Nic nie pasuje, więc dobierz kartę.',
  'hint.hold': 'Dobierz kartę. Ta, która teraz pasuje, bardziej przyda się później.',

  'help.stock': 'Gdy nic nie pasuje, dotknij talii, aby dobrać kartę. Jest tylko jedno przejście talii.',
  'tip.streak': 'Przed ruchem poszukaj najdłuższej serii. Może rosnąć i maleć dowolnie wiele razy.',
  'tip.twins': 'Z dwóch kart tej samej wartości wybierz tę, która uwalnia więcej.',
  'tip.count':
    'Pamiętaj, które wartości już zeszły: kartę można położyć tylko na o jeden starszą lub młodszą.',
  'key.enter': 'Zagraj na stos odrzuconych',
};
