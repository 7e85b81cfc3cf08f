// Polish, model-translated.
import { quick } from '../../shared/locales/pl.js';
import type { OwnTexts } from './en.js';

export const pl: OwnTexts = {
  ...quick,
  game: 'Pasjans Piramida',
  'game.short': 'Piramida',
  'pile.removed': 'zdjęte karty',
  'say.remove': 'Zdejmij: {cards}.',
  'say.removed': 'Zdjęto: {cards}.',
  'say.stock': 'Na talii leży {card}.',
  'say.cleared': 'Rząd zdjęty.',
  'refusal.not-thirteen': 'Łącz w pary karty o sumie 13. Króle zdejmuje się pojedynczo.',

  'hint.king': 'Król nie potrzebuje pary.',
  'hint.pair': 'Dają w sumie 13.',
  'hint.free-card': 'Ten ruch uwalnia kartę: {card}.',
  'hint.draw-for': 'Dobierz, aby dotrzeć do tej karty: {card}.',
  'hint.recycle-for': 'Odwróć stos odrzuconych, aby dotrzeć do tej karty: {card}.',
  'hint.draw': 'Dobierz, aby zobaczyć, co jest w talii.',

  'lesson.pair':
    'Wygrasz, gdy rozbierzesz piramidę. Karty schodzą parami o sumie 13: dotknij 6♣, a potem 7♠.',
  'lesson.king': 'Król ma wartość 13, więc nie potrzebuje pary. Dotknij K♣.',
  'lesson.free': 'Karta jest wolna, gdy nic na niej nie leży. Dama to 12, a as to 1: połącz Q♦ z A♥.',
  'lesson.stock': 'Odkryta karta talii też jest wolna. Walet to 11: połącz J♣ z 2♣.',
  'lesson.draw': 'Nie ma już par. Dotknij zakrytej talii, aby przełożyć 8♣ na stos odrzuconych.',
  'lesson.waste': 'Wierzchnia karta stosu odrzuconych nadal jest wolna. Połącz 8♣ z 5♠.',

  'share.invite': 'Czy wygrasz to rozdanie pasjansa Piramida?',
  'share.result': {
    one: 'Moja wygrana w tym rozdaniu pasjansa Piramida: {time}, {count} ruch. Potrafisz lepiej?',
    few: 'Moja wygrana w tym rozdaniu pasjansa Piramida: {time}, {count} ruchy. Potrafisz lepiej?',
    many: 'Moja wygrana w tym rozdaniu pasjansa Piramida: {time}, {count} ruchów. Potrafisz lepiej?',
    other: 'Moja wygrana w tym rozdaniu pasjansa Piramida: {time}, {count} ruchu. Potrafisz lepiej?',
  },
  'goal.cards': {
    one: 'Zdejmij {count} kartę z piramidy.',
    few: 'Zdejmij {count} karty z piramidy.',
    many: 'Zdejmij {count} kart z piramidy.',
    other: 'Zdejmij {count} karty z piramidy.',
  },
  'goal.rank': 'Zdejmij z piramidy wszystkie karty „{rank}”.',

  'help.goal': 'Rozbierz piramidę, zdejmując pary wolnych kart o sumie 13.',
  'help.ranks': 'As to 1, walet 11, a dama 12. Król to 13 i nie potrzebuje pary.',
  'help.stock':
    'Odkryte karty talii i stosu odrzuconych też są wolne. Dotknij zakrytej talii, aby dobrać kartę.',
  'help.scoring':
    'Każda para lub król daje 5 punktów. Rzędy, licząc od dołu, dodają 25, 50, 75, 100, 150, 250 i 500.',
  'tip.kings': 'Króle zdejmuj od razu: tylko przeszkadzają.',
  'tip.pyramid': 'Łącz karty z piramidy, zanim sięgniesz po talię.',
  'tip.even': 'Rozbieraj obie strony równo, aby mieć więcej wolnych kart.',
  'tip.count':
    'Każda wartość ma tylko cztery karty do pary. Zachowaj jedną dla karty leżącej wysoko w piramidzie.',
  'key.piles': 'Przejdź do talii lub stosu odrzuconych',
  'key.enter': 'Wybierz kartę z pary lub zdejmij króla',
  'key.foundation': 'Zdejmij króla',
};
