// German, model-translated.
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  game: 'Spider-Solitär',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} Farbe', other: '{count} Farben' },
  suits: 'Farben',
  stockRow: 'Talon und fertige Folgen',
  'stats.chart': 'Fertige Folgen in den letzten Spielen',
  'pile.run': 'Fertige Folge {number}',
  'say.deal': 'Eine Karte an jede Spalte austeilen.',
  'say.row': 'Ausgeteilt: {cards}.',
  'say.deals': 'Reihen im Talon: {count}.',
  'say.bared': 'Jetzt frei: {card}.',
  'say.emptied': 'Spalte {number} ist leer.',
  'say.finished': 'Folge fertig.',
  'say.runs': 'Fertige Folgen: {count} von acht.',
  'refusal.not-a-run': 'Du kannst nur absteigende Folgen einer Farbe bewegen, etwa nur Pik.',
  'refusal.column-order': 'Eine Karte passt auf den nächsthöheren Wert, egal in welcher Farbe.',
  'refusal.stock-empty': 'Der Talon ist leer.',
  'refusal.empty-column': 'Fülle vor dem Austeilen alle leeren Spalten.',

  'hint.complete': 'Das vollendet eine Folge.',
  'hint.reveal': 'Das deckt eine verdeckte Karte auf.',
  'hint.join': 'Das verlängert eine Folge in einer Farbe.',
  'hint.empty-column': 'Das räumt eine Spalte.',
  'hint.make-way': 'Das macht den Weg frei für diese Karte: {card}.',
  'hint.build': 'Das bringt Ordnung in die Karten.',
  'hint.fill': 'Das füllt die leere Spalte, damit du austeilen kannst.',
  'hint.deal': 'Es ist Zeit für neue Karten.',

  'lesson.build':
    'Eine Karte passt auf den nächsthöheren Wert, egal in welcher Farbe. Tippe auf die 5♥ oder zieh sie auf die 6♠.',
  'lesson.suit': 'Das hat eine Karte aufgedeckt. Am besten baust du in einer Farbe: Lege die 4♥ auf die 5♥.',
  'lesson.uncover': 'Karten aufzudecken ist der Schlüssel zum Sieg. Lege Q♠ auf K♠.',
  'lesson.run': 'Nur Karten einer Farbe ziehen gemeinsam. Lege 5♥ und 4♥ auf die 6♥; die 6♠ bleibt liegen.',
  'lesson.longer': 'Jetzt ziehen drei Herz-Karten gemeinsam. Lege die 6♥ samt ihren Karten auf die 7♥.',
  'lesson.empty': 'J♠ ist die letzte Karte der Spalte. Lege sie auf Q♠, um die Spalte zu räumen.',
  'lesson.fill': 'In eine leere Spalte darf jede Karte. Lege K♥ dorthin, um die Karte darunter aufzudecken.',
  'lesson.deal': 'Kein Zug hilft mehr weiter. Tippe auf den Talon, um an jede Spalte eine Karte auszuteilen.',
  'lesson.goal':
    'Lege die 9♠ auf die 10♠. Eine Folge in einer Farbe vom König bis zum Ass verlässt den Tisch. Mit acht gewinnst du.',

  'share.invite': 'Schaffst du diese Partie Spider?',
  'share.result': {
    one: 'Ich habe diese Partie Spider in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie Spider in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },
  'goal.cards': {
    one: 'Räume {count} Karte mit einer vollen Folge ab.',
    other: 'Räume {count} Karten mit vollen Folgen ab.',
  },
  'goal.rank': 'Räume jede {rank}-Karte mit vollen Folgen ab.',

  'help.goal':
    'Baue eine Folge in einer Farbe vom König bis zum Ass, dann verlässt sie den Tisch. Mit acht Folgen gewinnst du.',
  'help.columns':
    'Eine Karte passt auf den nächsthöheren Wert, egal in welcher Farbe. In eine leere Spalte darf jede Karte.',
  'help.runs':
    'Eine Folge in einer Farbe bewegst du als Ganzes. Was sich nicht bewegen lässt, ist abgedunkelt.',
  'help.stock':
    'Tippe auf den Talon, um an jede Spalte eine Karte auszuteilen. Dabei darf keine Spalte leer sein.',
  'help.scoring': 'Du beginnst mit 500 Punkten. Jeder Zug kostet 1, jede fertige Folge bringt 100.',
  'tip.reveal': 'Decke verdeckte Karten früh auf, vor allem in den kürzesten Spalten.',
  'tip.column':
    'Eine leere Spalte ist dein bestes Werkzeug. Nutze sie zum Sortieren, bevor du sie endgültig füllst.',
  'tip.suit': 'Baue möglichst in einer Farbe und sammle gemischte Karten in wenigen Spalten.',
  'tip.high': 'Lege zuerst an hohe Karten an. Auf ein Ass passt nichts.',
  'tip.deal': 'Räume vor dem Austeilen auf: Die neuen Karten bedecken jede Spalte.',
  'key.piles': 'Zu einer Spalte springen',
  'key.draw': 'Austeilen',
};
