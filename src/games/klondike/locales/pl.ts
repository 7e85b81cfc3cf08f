// Polish, model-translated.
import type { OwnTexts } from './texts.js';

export const pl: OwnTexts = {
  game: 'Pasjans Klondike',

  'refusal.one-at-a-time': 'Na bazę kładzie się po jednej karcie.',
  'refusal.needs-king': 'Pustą kolumnę może zająć tylko król.',
  'refusal.column-order':
    'Kartę kładzie się na kartę o jeden starszą, czerwoną na czarną lub czarną na czerwoną.',
  'refusal.foundation-order': 'Bazę układa się po kolei od asa.',

  'hint.reveal': 'Ten ruch odsłania zakrytą kartę.',
  'hint.reveal-biggest': 'Ten ruch zmniejsza największy stos zakrytych kart.',
  'hint.foundation': 'Ta karta może trafić na swoją bazę.',
  'hint.empty-column': 'Ten ruch zwalnia kolumnę dla króla.',
  'hint.king': 'Król może zająć wolne miejsce.',
  'hint.build': 'Ten ruch wprowadza do gry kartę ze stosu odrzuconych.',
  'hint.keep': 'Zatrzymaj tę kartę w kolumnie, aby kłaść na niej inne.',
  'hint.free-card': 'Ten ruch otwiera drogę tej karcie: {card}.',
  'hint.bring-back': 'Zdejmij tę kartę z bazy, aby kłaść na niej inne.',
  'hint.draw-for': 'Dobierz, aby dotrzeć do tej karty: {card}.',
  'hint.recycle-for': 'Odwróć stos odrzuconych, aby dotrzeć do tej karty: {card}.',
  'hint.draw': 'Dobierz, aby zobaczyć, co jest w talii.',

  autoMove: 'Ruchy automatyczne',
  'autoMove.finish': 'Tylko na końcu',
  'autoMove.off': 'Wyłączone',
  'autoMove.aces': 'Asy',
  'autoMove.safe': 'Bezpieczne',
  draw: 'Dobierane karty',
  scoring: 'Punktacja',
  'scoring.standard': 'Standardowa',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Czas i ruchy',
  'scoring.none': 'Brak',
  passes: 'Przejścia talii',
  'passes.usual': 'Jak zwykle',
  'passes.unlimited': 'Bez limitu',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa Klondike?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa Klondike: {time}, {count} ruchu. Potrafisz lepiej?',
  },

  'help.goal': 'Przenieś wszystkie karty na bazy, kolorami, od asa do króla.',
  'help.columns':
    'Układaj kolumny malejąco, na przemian czerwone i czarne. Karta przenosi się razem z leżącymi na niej. Pustą kolumnę zajmuje tylko król.',
  'help.standard':
    'Za kartę położoną na bazie jest 10 punktów, a za kartę odkrytą lub przeniesioną ze stosu odrzuconych do kolumny 5. Zdjęcie karty z bazy kosztuje 15.',
  'help.vegas': 'Rozdanie kosztuje 52, a każda karta na bazach daje 5.',
  'help.recycle1': 'Odwrócenie stosu odrzuconych kosztuje 100.',
  'help.recycle3': 'Od piątego przejścia odwrócenie stosu odrzuconych kosztuje 20.',
  'help.time': 'Każde dziesięć sekund kosztuje 2, a szybka wygrana daje premię.',
  'help.tip1': 'Najpierw odsłaniaj zakryte karty, zaczynając od największego stosu.',
  'help.tip2': 'Opróżniaj kolumnę tylko wtedy, gdy czeka na nią król.',
  'help.tip3': 'Nie odkładaj średnich kart na bazy zbyt wcześnie: mogą się przydać do układania kolumn.',
};
