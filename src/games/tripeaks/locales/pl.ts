// Polish, model-translated.
import { sequence } from '../../shared/locales/pl.js';
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  ...sequence,
  game: 'Pasjans TriPeaks',
  'game.short': 'TriPeaks',
  'say.cleared': 'Szczyt zdjęty.',

  'lesson.up':
    'Wygrasz, gdy rozbierzesz trzy szczyty. Dotknij 7♣: jest o jeden starsza od 6♣ na stosie odrzuconych.',
  'lesson.down':
    'Pasuje też karta o jeden młodsza, w dowolnym kolorze. Dotknij 6♠. Każda kolejna karta serii daje więcej punktów.',
  'lesson.choice': 'Pasują obie piątki. Weź 5♥: zakryta karta odsłania się, gdy nic na niej nie leży.',
  'lesson.draw': 'Na 5♥ nic nie pasuje. Dotknij talii, aby dobrać kartę. Jest tylko jedno przejście talii.',
  'lesson.king': 'Król łączy się z asem, więc K♣ pasuje na A♦.',
  'lesson.ace': 'Z kolei A♥ pasuje na K♣. Zagraj jak najwięcej kart, zanim znów dobierzesz.',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa TriPeaks?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa TriPeaks: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa TriPeaks: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa TriPeaks: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa TriPeaks: {time}, {count} ruchu. Potrafisz lepiej?',
  },

  'help.goal': 'Rozbierz trzy szczyty. Karta odsłania się, gdy nic na niej nie leży.',
  'help.play':
    'Dotknij karty o jeden starszej lub młodszej od wierzchniej na stosie odrzuconych, w dowolnym kolorze. Król pasuje na asa, a as na króla.',
  'help.scoring':
    'Karty w serii dają 100, 300, 500 punktów i tak dalej, dopóki nie dobierzesz. Trzy szczyty dodają 500, 1000 i 5000.',
  'tip.peaks': 'Rozbieraj wszystkie trzy szczyty: więcej wolnych kart to dłuższe serie.',
  'key.piles': 'Przejdź do stosu odrzuconych',
};
