// German, model-translated.
import { sequence } from '../../shared/locales/de.js';
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  ...sequence,
  game: 'TriPeaks-Solitär',
  'game.short': 'TriPeaks',
  'say.cleared': 'Gipfel abgeräumt.',

  'lesson.up':
    'Du gewinnst, wenn die drei Gipfel abgeräumt sind. Tippe auf die 7♣: Sie ist einen Wert höher als die 6♣ auf der Ablage.',
  'lesson.down':
    'Auch ein Wert niedriger passt, in jeder Farbe. Tippe auf die 6♠. Jede Karte in Folge bringt mehr als die vorige.',
  'lesson.choice':
    'Beide Fünfen passen. Nimm die 5♥: Eine Karte wird aufgedeckt, sobald nichts auf ihr liegt.',
  'lesson.draw': 'Auf die 5♥ passt keine Karte. Tippe zum Ziehen auf den Talon. Es gibt nur einen Durchgang.',
  'lesson.king': 'Nach dem Ass geht es mit dem König weiter, also passt K♣ auf A♦.',
  'lesson.ace': 'Und A♥ passt auf K♣. Spiele so viele Karten wie möglich, bevor du wieder ziehst.',

  'share.invite': 'Schaffst du diese Partie TriPeaks?',
  'share.result': {
    one: 'Ich habe diese Partie TriPeaks in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie TriPeaks in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },

  'help.goal': 'Räume die drei Gipfel ab. Eine Karte wird aufgedeckt, sobald nichts auf ihr liegt.',
  'help.play':
    'Tippe auf eine Karte, die einen Wert höher oder niedriger ist als die oberste der Ablage, egal in welcher Farbe. König und Ass passen aufeinander.',
  'help.scoring':
    'Die Karten einer Serie bringen 100, 300, 500 Punkte und so weiter, bis du ziehst. Die drei Gipfel bringen 500, 1000 und 5000 dazu.',
  'tip.peaks': 'Arbeite an allen drei Gipfeln: Mehr freie Karten ergeben längere Serien.',
  'key.piles': 'Zur Ablage springen',
};
