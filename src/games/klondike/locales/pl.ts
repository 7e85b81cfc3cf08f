// Polish, model-translated.
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  game: 'Pasjans Klondike',
  'game.short': 'Klondike',
  'summary.draw': 'Po {count}',
  'summary.noScore': 'Bez punktów',
  'summary.recycle': 'Kara za przejścia',
  'summary.time': 'Na czas',

  'refusal.one-at-a-time': 'Na bazę kładzie się po jednej karcie.',
  'refusal.needs-king': 'Pustą kolumnę może zająć tylko król.',
  'refusal.column-order': 'Układaj kolumny malejąco, na przemian czerwone i czarne.',
  'refusal.foundation-order': 'Układaj każdą bazę rosnąco w jednym kolorze, zaczynając od asa.',

  'hint.reveal': 'Ten ruch odsłania zakrytą kartę.',
  'hint.reveal-biggest': 'Ten ruch odsłania kartę w największej kolumnie.',
  'hint.foundation': 'Ta karta może trafić na swoją bazę.',
  'hint.empty-column': 'Ten ruch zwalnia kolumnę dla króla.',
  'hint.king': 'Król może zająć pustą kolumnę.',
  'hint.build': 'Ten ruch wprowadza do gry kartę, na której można kłaść inne.',
  'hint.keep': 'Zatrzymaj tę kartę w kolumnie, aby kłaść na niej inne.',
  'hint.free-card': 'Ten ruch otwiera drogę tej karcie: {card}.',
  'hint.bring-back': 'Zdejmij tę kartę z bazy, aby kłaść na niej inne.',
  'hint.draw-for': 'Dobierz, aby dotrzeć do tej karty: {card}.',
  'hint.recycle-for': 'Odwróć stos odrzuconych, aby dotrzeć do tej karty: {card}.',
  'hint.draw': 'Dobierz, aby zobaczyć, co jest w talii.',

  'advice.reveal': 'Przenieś {moved}, aby odsłonić zakrytą kartę.',
  'advice.reveal-biggest': 'Przenieś {moved}, aby odsłonić kartę w największej kolumnie.',
  'advice.foundation': 'Połóż {moved} na bazie.',
  'advice.empty-column': 'Przenieś {moved}, aby zwolnić kolumnę dla króla.',
  'advice.king': 'Przenieś {moved} do pustej kolumny.',
  'advice.build': 'Wprowadź do gry kartę {moved}, aby kłaść na niej inne.',
  'advice.keep': 'Połóż na razie kartę {moved} w kolumnie, aby kłaść na niej inne.',
  'advice.free-card': 'Przenieś {moved}, aby otworzyć drogę karcie {card}.',
  'advice.bring-back': 'Zdejmij kartę {moved} z bazy, aby kłaść na niej inne.',
  'advice.draw-for': 'Dobierz, aby dotrzeć do {card}.',
  'advice.recycle-for': 'Odwróć stos odrzuconych, aby dotrzeć do {card}.',

  'lesson.ace':
    'Wygrasz, gdy przeniesiesz wszystkie karty na cztery bazy. Każda zaczyna się od asa: dotknij A♠.',
  'lesson.two':
    'Ten ruch odsłonił zakrytą kartę. Bazę układa się rosnąco w jednym kolorze, więc teraz kolej na 2♠.',
  'lesson.build':
    'Kolumny układa się malejąco, na przemian czerwone i czarne. Dotknij czarnej 8♣ lub przeciągnij ją na czerwoną 9♥.',
  'lesson.twins': 'Obie czerwone siódemki pasują na 8♣. Przenieś 7♦, bo leży pod nią więcej zakrytych kart.',
  'lesson.run': 'Możesz przenieść cały sekwens naraz. Przenieś 9♥ z leżącymi na niej kartami na 10♠.',
  'lesson.king':
    'Pustą kolumnę może zająć tylko król. Przenieś tam K♣, aby zrobić miejsce dla czerwonej damy.',
  'lesson.queen': 'Teraz jest miejsce dla Q♦, a jej przeniesienie odsłoni kolejną kartę.',
  'lesson.draw': 'Na stole nie ma już ruchów. Dotknij talii, aby dobrać kartę.',
  'lesson.waste': 'Wierzchnią kartę stosu odrzuconych można zagrać. J♠ pasuje na Q♦.',
  'lesson.uncover': 'Teraz jest miejsce dla 10♦. Odsłanianie zakrytych kart to klucz do wygranej.',
  'lesson.again':
    'Dobierz jeszcze raz. Gdy talia się skończy, dotknij jej miejsca, aby odwrócić stos odrzuconych.',
  'lesson.home':
    'Asy i dwójki od razu odkładaj na bazy. Starsze karty często bardziej przydają się w kolumnach.',

  draw: 'Dobierane karty',
  scoring: 'Punktacja',
  'scoring.standard': 'Standardowa',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Czas i ruchy',
  'scoring.none': 'Brak',
  'passes.usual': 'Domyślnie',
  penalties: 'Kary',
  'penalties.none': 'Brak',
  'penalties.time': 'Czas',
  'penalties.recycle': 'Przejścia',
  'penalties.recycle-time': 'Czas i przejścia',
  cumulative: 'Przenoś saldo do kolejnych rozdań',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa Klondike?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruchu. Potrafisz lepiej?',
  },

  'help.goal': 'Przenieś wszystkie karty na bazy, kolorami, od asa do króla.',
  'help.columns':
    'Układaj kolumny malejąco, na przemian czerwone i czarne. Możesz przenieść cały sekwens naraz. Pustą kolumnę może zająć tylko król.',
  'help.stock1': 'Dotknij talii, aby dobrać kartę. Wierzchnią kartę stosu odrzuconych można zagrać.',
  'help.stock3':
    'Dotknij talii, aby dobrać trzy karty. Zagrać można tylko wierzchnią kartę stosu odrzuconych.',
  'help.standard':
    'Za kartę położoną na bazie jest 10 punktów, a za kartę odkrytą lub przeniesioną ze stosu odrzuconych do kolumny 5. Zdjęcie karty z bazy kosztuje 15.',
  'help.vegas': 'Każde rozdanie kosztuje 52 dolary, a każda karta na bazach daje 5 dolarów.',
  'help.recycle1': 'Odwrócenie stosu odrzuconych kosztuje 100 punktów.',
  'help.recycle3': 'Od piątego przejścia odwrócenie stosu odrzuconych kosztuje 20 punktów.',
  'help.time': 'Co dziesięć sekund tracisz 2 punkty, a szybka wygrana daje premię.',
  'help.tip1': 'Najpierw odsłaniaj zakryte karty, zaczynając od największej kolumny.',
  'help.tip2': 'Opróżniaj kolumnę tylko wtedy, gdy czeka na nią król.',
  'help.tip3': 'Nie odkładaj średnich kart na bazy zbyt wcześnie: mogą się przydać do układania kolumn.',
  'help.biggest': 'Opróżnienie tej kolumny trwa najdłużej.',
  'help.twins': 'Gdy pasują dwie karty tej samej wartości i barwy, wybierz tę, która odsłoni zakrytą kartę.',
  'help.rush': 'Asy i dwójki mogą od razu trafić na bazy, ale z resztą się nie spiesz.',
  'help.kings': 'Zanim wybierzesz króla, spójrz na damy: czerwony król potrzebuje czarnej damy.',
  'help.look':
    'Jeśli przejścia są darmowe i bez limitu, najpierw przejrzyj talię, aby wiedzieć, co cię czeka.',
  'help.tableFirst':
    'Najpierw graj kartami ze stołu, potem z talii. Karta z talii nie odsłania niczego w kolumnach.',
  'help.explore': 'Korzystaj z przycisku Cofnij: wykonaj ruch, zobacz, co odsłoni, i go cofnij.',
  'help.shift':
    'Przy dobieraniu po 3 każda zagrana karta przesuwa następne, więc kolejne przejście pokaże nowe.',
};
