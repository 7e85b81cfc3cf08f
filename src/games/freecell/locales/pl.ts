// Polish, model-translated.
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  game: 'Pasjans FreeCell',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} pole', few: '{count} pola', many: '{count} pól', other: '{count} pola' },
  cells: 'Wolne pola',
  stockSide: 'Wolne pola',
  stockRow: 'Pola i bazy',
  'pile.cell': 'wolne pole {number}',
  'say.cell': '{card} na wolne pole {number}.',
  'say.bared': 'Uwolniona karta: {card}.',
  'say.emptied': 'Kolumna {number} jest pusta.',
  'say.cells': 'Wolne pola: {count}.',
  'refusal.not-a-run': 'Przenieść można tylko malejący sekwens kart na przemian czerwonych i czarnych.',
  'refusal.too-long': {
    one: 'Przeniesiesz tam tylko {count} kartę, a nie {length}. Wolne pola: {cells}. Inne puste kolumny: {columns}.',
    few: 'Przeniesiesz tam tylko {count} karty, a nie {length}. Wolne pola: {cells}. Inne puste kolumny: {columns}.',
    many: 'Przeniesiesz tam tylko {count} kart, a nie {length}. Wolne pola: {cells}. Inne puste kolumny: {columns}.',
    other:
      'Przeniesiesz tam tylko {count} karty, a nie {length}. Wolne pola: {cells}. Inne puste kolumny: {columns}.',
  },
  'refusal.one-at-a-time': 'Na pole lub bazę kładzie się po jednej karcie.',
  'refusal.cell-full': 'Pole mieści tylko jedną kartę.',
  'refusal.cell-to-cell': 'Ta karta już leży na polu.',
  'refusal.stays-home': 'Kart nie można zdejmować z baz.',
  'refusal.column-order': 'Układaj kolumny malejąco, na przemian czerwone i czarne.',
  'refusal.foundation-order': 'Układaj każdą bazę rosnąco w jednym kolorze, zaczynając od asa.',

  'hint.foundation': 'To o jedną kartę bliżej wygranej.',
  'hint.make-way': 'Ten ruch otwiera drogę tej karcie: {card}.',
  'hint.empty-column': 'Ten ruch zwalnia kolumnę, co pozwala przenosić dłuższe sekwensy.',
  'hint.free-cell': 'Ten ruch zwalnia pole.',
  'hint.build': 'Ten ruch porządkuje karty.',

  'lesson.ace':
    'Wygrasz, gdy przeniesiesz wszystkie karty na cztery bazy. Każda zaczyna się od asa: dotknij A♠.',
  'lesson.two': 'Bazę układa się rosnąco w jednym kolorze, więc teraz kolej na 2♠.',
  'lesson.build':
    'Kolumny układa się malejąco, na przemian czerwone i czarne. Dotknij czarnej 8♣ lub przeciągnij ją na czerwoną 9♥.',
  'lesson.cell': 'K♦ blokuje 7♦. Przenieś go na wolne pole, które mieści jedną dowolną kartę.',
  'lesson.freed': 'Teraz 7♦ jest wolna i pasuje na 8♣.',
  'lesson.run':
    'Przy trzech wolnych polach można przenieść do czterech kart. Przenieś 6♠ z leżącymi na niej kartami na 7♦.',
  'lesson.column': 'Pustą kolumnę może zająć dowolna karta. Przenieś tam K♦, a jego pole znów będzie wolne.',
  'lesson.dig': 'Wcześnie uwalniaj asy. Q♠ przykrywa jednego z nich i pasuje na K♦.',
  'lesson.home':
    'Połóż A♥ na bazę. Staraj się mieć wolne pola i kolumny: pozwalają przenosić dłuższe sekwensy.',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa FreeCell?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa FreeCell: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa FreeCell: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa FreeCell: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa FreeCell: {time}, {count} ruchu. Potrafisz lepiej?',
  },

  'help.goal': 'Przenieś wszystkie karty na bazy, kolorami, od asa do króla. Karty z baz nie wracają.',
  'help.columns':
    'Układaj kolumny malejąco, na przemian czerwone i czarne. Pustą kolumnę może zająć dowolna karta.',
  'help.cells': 'Wolne pole przechowa jedną dowolną kartę, aż znajdziesz dla niej miejsce.',
  'help.runs':
    'Możesz przenieść o jedną kartę więcej, niż masz wolnych pól. Każda pusta kolumna poza docelową podwaja ten limit.',
  'help.scoring': 'Nie ma punktów: graj o najmniej ruchów lub najlepszy czas.',
  'tip.plan':
    'Widać wszystkie karty, więc planuj ruchy. Z czterema polami da się wygrać prawie każde rozdanie.',
  'tip.aces': 'Najpierw uwalniaj asy i dwójki, zwłaszcza te, które leżą głęboko.',
  'tip.cells': 'Zanim zajmiesz pole, pomyśl, jak karta je opuści.',
  'tip.columns': 'Pusta kolumna jest warta więcej niż pole. Zajmij ją wysoką kartą lub długim sekwensem.',
  'tip.even': 'Układaj bazy równo: karta odłożona za wcześnie nie przyjmie już innej w kolumnie.',
  'key.piles': 'Przejdź do kolumny lub wolnych pól',
  'key.cell': 'Zagraj na wolne pole',
};
