// Polish, model-translated.
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  game: 'Pasjans FreeCell',
  // UNTRANSLATED
  'game.short': 'FreeCell',
  // UNTRANSLATED
  'summary.cells': { one: '{count} cell', other: '{count} cells' },
  cells: 'Wolne pola',
  stockSide: 'Wolne pola',
  stockRow: 'Pola i bazy',
  'pile.cell': 'wolne pole {number}',
  'say.cell': '{card} na wolne pole {number}.',
  'say.bared': 'Uwolniona karta: {card}.',
  'say.emptied': 'Kolumna {number} jest pusta.',
  'say.cells': 'Wolne pola: {count}.',
  'refusal.not-a-run':
    'Karty przenosi się razem tylko wtedy, gdy leżą malejąco, na przemian czerwone i czarne.',
  'refusal.too-long': {
    one: 'Teraz można tam przenieść tylko {count} kartę, a nie {length}: liczba wolnych pól ({cells}) plus jeden, razy dwa za każdą inną pustą kolumnę ({columns}).',
    few: 'Teraz można tam przenieść tylko {count} karty, a nie {length}: liczba wolnych pól ({cells}) plus jeden, razy dwa za każdą inną pustą kolumnę ({columns}).',
    many: 'Teraz można tam przenieść tylko {count} kart, a nie {length}: liczba wolnych pól ({cells}) plus jeden, razy dwa za każdą inną pustą kolumnę ({columns}).',
    other:
      'Teraz można tam przenieść tylko {count} karty, a nie {length}: liczba wolnych pól ({cells}) plus jeden, razy dwa za każdą inną pustą kolumnę ({columns}).',
  },
  'refusal.one-at-a-time': 'Na pole lub bazę kładzie się po jednej karcie.',
  'refusal.cell-full': 'Pole mieści tylko jedną kartę.',
  'refusal.cell-to-cell': 'Ta karta już leży na polu.',
  'refusal.stays-home': 'Karta zostaje na swojej bazie.',
  'refusal.column-order':
    'Kartę kładzie się na kartę o jeden starszą, czerwoną na czarną lub czarną na czerwoną.',
  'refusal.foundation-order': 'Bazę układa się po kolei od asa.',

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
    'Przy trzech wolnych polach można przenieść do czterech kart. Przenieś 6♠ wraz z jej kartami na 7♦.',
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
    'Sekwens można przenieść, jeśli ma najwyżej o jedną kartę więcej, niż jest wolnych pól. Każda inna pusta kolumna podwaja ten limit.',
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
