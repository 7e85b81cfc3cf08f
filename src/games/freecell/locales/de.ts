// German, model-translated.
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  game: 'FreeCell-Solitär',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} Zelle', other: '{count} Zellen' },
  cells: 'Freie Zellen',
  stockSide: 'Freie Zellen',
  stockRow: 'Zellen und Zielstapel',
  'pile.cell': 'Zelle {number}',
  'say.cell': '{card} in Zelle {number}.',
  'say.bared': 'Jetzt frei: {card}.',
  'say.emptied': 'Spalte {number} ist leer.',
  'say.cells': 'Freie Zellen: {count}.',
  'refusal.not-a-run': 'Du kannst nur absteigende Folgen bewegen, in denen sich Rot und Schwarz abwechseln.',
  'refusal.too-long': {
    one: 'Dorthin kannst du nur {count} Karte legen, nicht {length}. Freie Zellen: {cells}. Andere leere Spalten: {columns}.',
    other:
      'Dorthin kannst du nur {count} Karten legen, nicht {length}. Freie Zellen: {cells}. Andere leere Spalten: {columns}.',
  },
  'refusal.one-at-a-time': 'In eine Zelle oder auf einen Zielstapel kommt nur eine Karte auf einmal.',
  'refusal.cell-full': 'In eine Zelle passt nur eine Karte.',
  'refusal.cell-to-cell': 'Diese Karte liegt schon in einer Zelle.',
  'refusal.stays-home': 'Von den Zielstapeln kannst du keine Karte zurückholen.',
  'refusal.column-order': 'Baue die Spalten absteigend, abwechselnd Rot und Schwarz.',
  'refusal.foundation-order': 'Baue jeden Zielstapel in einer Farbe aufsteigend, beginnend mit dem Ass.',

  'hint.foundation': 'Das bringt dich dem Sieg eine Karte näher.',
  'hint.make-way': 'Das macht den Weg frei für diese Karte: {card}.',
  'hint.empty-column': 'Das räumt eine Spalte, sodass du längere Folgen bewegen kannst.',
  'hint.free-cell': 'Das macht eine Zelle frei.',
  'hint.build': 'Das bringt Ordnung in die Karten.',

  'lesson.ace':
    'Du gewinnst, wenn alle Karten auf den vier Zielstapeln liegen. Jeder beginnt mit einem Ass: Tippe auf A♠.',
  'lesson.two': 'Ein Zielstapel wächst in einer Farbe aufwärts, also folgt die 2♠.',
  'lesson.build':
    'Spalten laufen abwärts, abwechselnd Rot und Schwarz. Tippe auf die schwarze 8♣ oder zieh sie auf die rote 9♥.',
  'lesson.cell':
    'K♦ versperrt die 7♦. Lege den König in eine freie Zelle: Sie nimmt eine beliebige Karte auf.',
  'lesson.freed': 'Jetzt ist die 7♦ frei und passt auf die 8♣.',
  'lesson.run':
    'Mit drei freien Zellen kannst du bis zu vier Karten bewegen. Lege die 6♠ samt ihren Karten auf die 7♦.',
  'lesson.column': 'In eine leere Spalte darf jede Karte. Lege K♦ dorthin, dann ist die Zelle wieder frei.',
  'lesson.dig': 'Lege die Asse früh frei. Q♠ bedeckt eines und passt auf K♦.',
  'lesson.home':
    'Lege A♥ auf den Zielstapel. Halte Zellen und Spalten möglichst frei: So bewegst du längere Folgen.',

  'share.invite': 'Schaffst du diese Partie FreeCell?',
  'share.result': {
    one: 'Ich habe diese Partie FreeCell in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie FreeCell in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },

  'help.goal':
    'Lege alle Karten auf die Zielstapel, nach Farben getrennt vom Ass bis zum König. Von dort kommt keine zurück.',
  'help.columns':
    'Baue die Spalten absteigend, abwechselnd Rot und Schwarz. In eine leere Spalte darf jede Karte.',
  'help.cells': 'Eine freie Zelle nimmt eine beliebige Karte auf, bis du einen Platz für sie hast.',
  'help.runs':
    'Eine Folge lässt sich bewegen, wenn sie höchstens eine Karte mehr hat, als Zellen frei sind. Jede andere leere Spalte verdoppelt das.',
  'help.scoring': 'Es gibt keine Punkte: Spiele um die wenigsten Züge oder die beste Zeit.',
  'tip.plan':
    'Alle Karten liegen offen, also plane voraus. Mit vier Zellen ist fast jede Partie zu gewinnen.',
  'tip.aces': 'Lege zuerst Asse und Zweien frei, vor allem die tief liegenden.',
  'tip.cells': 'Überlege, bevor du eine Zelle belegst, wie die Karte wieder herauskommt.',
  'tip.columns':
    'Eine leere Spalte ist mehr wert als eine Zelle. Fülle sie mit einer hohen Karte oder einer langen Folge.',
  'tip.even': 'Halte die Zielstapel gleich hoch: An eine früh abgelegte Karte kannst du nichts mehr anlegen.',
  'key.piles': 'Zu einer Spalte oder zu den Zellen springen',
  'key.cell': 'In eine freie Zelle legen',
};
