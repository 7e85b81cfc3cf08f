// Polish, model-translated.
import { sequence } from '../../shared/locales/pl.js';
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  ...sequence,
  game: 'Pasjans Golf',
  'game.short': 'Golf',
  'summary.wrap': 'Król–as',
  wrap: 'Król łączy się z asem',
  'wrap.true': 'Tak',
  'wrap.false': 'Nie',
  'say.cleared': 'Kolumna opróżniona.',
  'refusal.no-wrap': 'W tej grze nie kładzie się króla na asa ani asa na króla.',

  'lesson.up':
    'Wygrasz, gdy opróżnisz kolumny. Dotknij 10♠: jest o jeden starsza od 9♣ na stosie odrzuconych.',
  'lesson.down':
    'Pasuje też karta o jeden młodsza, w dowolnym kolorze. Wolna jest tylko ostatnia karta kolumny: dotknij 9♥.',
  'lesson.choice': 'Pasują 10♣ i 8♠. Weź 8♠, bo uwalnia kartę, którą można zagrać zaraz po niej.',
  'lesson.streak': 'Teraz pasuje 7♥. Zagraj jak najwięcej kart, zanim dobierzesz.',
  'lesson.draw': 'Na 7♥ nic nie pasuje. Dotknij talii, aby dobrać kartę. Jest tylko jedno przejście talii.',
  'lesson.king': 'Tutaj król nie łączy się z asem, więc pasuje tylko na damę. Zagraj teraz K♥.',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa Golf?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa Golf: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa Golf: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa Golf: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa Golf: {time}, {count} ruchu. Potrafisz lepiej?',
  },

  'help.goal': 'Opróżnij siedem kolumn. W każdej wolna jest tylko ostatnia karta.',
  'help.play':
    'Dotknij wolnej karty o jeden starszej lub młodszej od wierzchniej na stosie odrzuconych, w dowolnym kolorze.',
  'help.wrap': 'Można też kłaść króla na asa i asa na króla.',
  'help.scoring':
    'Każda karta pozostała w kolumnach to punkt, a po wygranej każda karta w talii to punkt ujemny. Im mniej, tym lepiej.',
  'tip.ends': 'Król może zejść tylko na damę, a as tylko na dwójkę. Zachowaj dla nich damy i dwójki.',
  'tip.even': 'Skracaj kolumny równo, aby mieć do wyboru siedem kart.',
};
