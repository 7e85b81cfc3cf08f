// Polish, model-translated.
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  game: 'Pasjans Pająk',
  'game.short': 'Pająk',
  'summary.suits': {
    one: '{count} kolor',
    few: '{count} kolory',
    many: '{count} kolorów',
    other: '{count} koloru',
  },
  suits: 'Kolory',
  stockRow: 'Talia i ułożone sekwensy',
  'stats.chart': 'Ułożone sekwensy w ostatnich grach',
  'pile.run': 'ułożony sekwens {number}',
  'say.deal': 'Rozdaj po karcie do każdej kolumny.',
  'say.row': 'Rozdane karty: {cards}.',
  'say.deals': 'Pozostałe rozdania z talii: {count}.',
  'say.bared': 'Uwolniona karta: {card}.',
  'say.emptied': 'Kolumna {number} jest pusta.',
  'say.finished': 'Sekwens ułożony.',
  'say.runs': 'Ułożone sekwensy: {count} z ośmiu.',
  'refusal.not-a-run': 'Przenieść można tylko malejący sekwens w jednym kolorze, np. same piki.',
  'refusal.column-order': 'Kartę kładzie się na kartę o jeden starszą, w dowolnym kolorze.',
  'refusal.stock-empty': 'Talia jest pusta.',
  'refusal.empty-column': 'Przed rozdaniem zapełnij wszystkie puste kolumny.',

  'hint.complete': 'Ten ruch kończy sekwens.',
  'hint.reveal': 'Ten ruch odsłania zakrytą kartę.',
  'hint.join': 'Ten ruch wydłuża sekwens w jednym kolorze.',
  'hint.empty-column': 'Ten ruch zwalnia kolumnę.',
  'hint.make-way': 'Ten ruch otwiera drogę tej karcie: {card}.',
  'hint.build': 'Ten ruch porządkuje karty.',
  'hint.fill': 'Ten ruch zapełnia pustą kolumnę, by można było rozdać karty.',
  'hint.deal': 'Pora na nowe karty.',

  'lesson.build':
    'Kartę kładzie się na kartę o jeden starszą, w dowolnym kolorze. Dotknij 5♥ lub przeciągnij ją na 6♠.',
  'lesson.suit': 'Ten ruch odsłonił zakrytą kartę. Najlepiej układać w jednym kolorze: połóż 4♥ na 5♥.',
  'lesson.uncover': 'Odsłanianie zakrytych kart to klucz do wygranej. Przenieś Q♠ na K♠.',
  'lesson.run': 'Razem przenosi się tylko karty jednego koloru. Przenieś 5♥ i 4♥ na 6♥; 6♠ zostaje.',
  'lesson.longer': 'Teraz trzy kiery przenoszą się razem. Przenieś 6♥ z leżącymi na niej kartami na 7♥.',
  'lesson.empty': 'J♠ to ostatnia karta w kolumnie. Przenieś go na Q♠, aby ją opróżnić.',
  'lesson.fill': 'Pustą kolumnę może zająć dowolna karta. Przenieś tam K♥, aby odsłonić kartę pod nim.',
  'lesson.deal': 'Nie ma już przydatnych ruchów. Dotknij talii, aby rozdać po karcie do każdej kolumny.',
  'lesson.goal':
    'Połóż 9♠ na 10♠. Sekwens w jednym kolorze od króla do asa schodzi ze stołu, a osiem daje wygraną.',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa Pająk?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa Pająk: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa Pająk: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa Pająk: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa Pająk: {time}, {count} ruchu. Potrafisz lepiej?',
  },
  'goal.cards': {
    one: 'Zdejmij {count} kartę, układając sekwensy.',
    few: 'Zdejmij {count} karty, układając sekwensy.',
    many: 'Zdejmij {count} kart, układając sekwensy.',
    other: 'Zdejmij {count} karty, układając sekwensy.',
  },
  'goal.rank': 'Zdejmij w sekwensach wszystkie karty „{rank}”.',

  'help.goal':
    'Ułóż sekwens w jednym kolorze od króla do asa, a zejdzie ze stołu. Osiem sekwensów daje wygraną.',
  'help.columns':
    'Kartę kładzie się na kartę o jeden starszą, w dowolnym kolorze. Pustą kolumnę może zająć dowolna karta.',
  'help.runs':
    'Karty leżące malejąco w jednym kolorze przenosi się razem. Zablokowane karty są przyciemnione.',
  'help.stock': 'Dotknij talii, aby rozdać po karcie do każdej kolumny. Żadna nie może być wtedy pusta.',
  'help.scoring': 'Na start masz 500 punktów. Każdy ruch kosztuje 1, a każdy ułożony sekwens daje 100.',
  'tip.reveal': 'Wcześnie odsłaniaj zakryte karty, zwłaszcza w najkrótszych kolumnach.',
  'tip.column': 'Pusta kolumna to najlepsze narzędzie. Porządkuj w niej karty, zanim zajmiesz ją na dobre.',
  'tip.suit': 'Układaj w jednym kolorze, gdy się da, a mieszane karty trzymaj w kilku kolumnach.',
  'tip.high': 'Najpierw układaj na wysokich kartach. Na asa nic nie pasuje.',
  'tip.deal': 'Zrób porządek przed rozdaniem: nowe karty przykryją każdą kolumnę.',
  'key.piles': 'Przejdź do kolumny',
  'key.draw': 'Rozdaj',
};
