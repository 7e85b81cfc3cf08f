// German, model-translated.
import { sequence } from '../../shared/locales/de.js';
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  ...sequence,
  game: 'Golf-Solitär',
  'game.short': 'Golf',
  'summary.wrap': 'Ass auf König',
  wrap: 'König und Ass passen aufeinander',
  'wrap.true': 'Ja',
  'wrap.false': 'Nein',
  'say.cleared': 'Spalte abgeräumt.',
  'refusal.no-wrap': 'König und Ass passen in diesem Spiel nicht aufeinander.',

  'lesson.up':
    'Du gewinnst, wenn die Spalten abgeräumt sind. Tippe auf die 10♠: Sie ist einen Wert höher als die 9♣ auf der Ablage.',
  'lesson.down':
    'Auch ein Wert niedriger passt, in jeder Farbe. Nur die letzte Karte einer Spalte ist frei: Tippe auf die 9♥.',
  'lesson.choice':
    'Die 10♣ und die 8♠ passen beide. Nimm die 8♠, denn sie legt eine Karte frei, die danach passt.',
  'lesson.streak': 'Jetzt passt die 7♥. Spiele so viele Karten wie möglich, bevor du ziehst.',
  'lesson.draw': 'Auf die 7♥ passt keine Karte. Tippe zum Ziehen auf den Talon. Es gibt nur einen Durchgang.',
  'lesson.king': 'Hier folgt auf den König kein Ass, er passt also nur auf eine Dame. Spiele jetzt K♥.',

  'share.invite': 'Schaffst du diese Partie Golf?',
  'share.result': {
    one: 'Ich habe diese Partie Golf in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie Golf in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },

  'help.goal': 'Räume die sieben Spalten ab. Nur die jeweils letzte Karte ist spielbar.',
  'help.play':
    'Tippe auf eine freie Karte, die einen Wert höher oder niedriger ist als die oberste der Ablage, egal in welcher Farbe.',
  'help.wrap': 'Auch König und Ass passen aufeinander.',
  'help.scoring':
    'Jede Karte, die in den Spalten bleibt, zählt einen Punkt, nach einem Sieg jede im Talon einen Minuspunkt. Weniger ist besser.',
  'tip.ends':
    'Ein König passt nur auf eine Dame, ein Ass nur auf eine Zwei. Hebe Damen und Zweien dafür auf.',
  'tip.even': 'Halte die Spalten gleich lang, damit du sieben Karten zur Auswahl hast.',
};
