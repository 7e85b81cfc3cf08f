// German, model-translated.
import type { OwnTexts } from './texts.js';

export const de: OwnTexts = {
  game: 'Klondike-Solitär',

  'refusal.one-at-a-time': 'Auf einen Zielstapel kommt immer nur eine Karte auf einmal.',
  'refusal.needs-king': 'In eine leere Spalte darf nur ein König.',
  'refusal.column-order':
    'Eine Karte passt auf den nächsthöheren Wert, Rot auf Schwarz oder Schwarz auf Rot.',
  'refusal.foundation-order': 'Ein Zielstapel wird vom Ass an aufsteigend gebaut.',

  'hint.reveal': 'Das deckt eine verdeckte Karte auf.',
  'hint.reveal-biggest': 'Das baut den größten Stapel verdeckter Karten ab.',
  'hint.foundation': 'Diese Karte kann auf ihren Zielstapel.',
  'hint.empty-column': 'Das räumt eine Spalte für einen König.',
  'hint.king': 'Ein König steht für die Lücke bereit.',
  'hint.build': 'Das bringt eine Karte von der Ablage ins Spiel.',
  'hint.keep': 'Behalte diese Karte in einer Spalte, um dort anzulegen.',
  'hint.free-card': 'Das macht den Weg frei für diese Karte: {card}.',
  'hint.bring-back': 'Hol diese Karte zurück, um daran anzulegen.',
  'hint.draw-for': 'Zieh, um an diese Karte zu kommen: {card}.',
  'hint.recycle-for': 'Dreh die Ablage um, um an diese Karte zu kommen: {card}.',
  'hint.draw': 'Zieh, um zu sehen, was im Talon liegt.',

  autoMove: 'Automatische Züge',
  'autoMove.finish': 'Nur am Ende',
  'autoMove.off': 'Aus',
  'autoMove.aces': 'Asse',
  'autoMove.safe': 'Sichere Karten',
  draw: 'Gezogene Karten',
  scoring: 'Wertung',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Zeit und Züge',
  'scoring.none': 'Keine',
  passes: 'Durchgänge',
  'passes.usual': 'Wie üblich',
  'passes.unlimited': 'Unbegrenzt',

  'share.invite': 'Schaffst du diese Partie Klondike?',
  'share.result': {
    one: 'Ich habe diese Partie Klondike in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie Klondike in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },

  'help.goal': 'Lege alle Karten auf die Zielstapel, nach Farben getrennt vom Ass bis zum König.',
  'help.columns':
    'Baue die Spalten absteigend, abwechselnd Rot und Schwarz. Eine Karte nimmt alle mit, die auf ihr liegen. In eine leere Spalte darf nur ein König.',
  'help.standard':
    'Es gibt 10 Punkte für eine Karte auf einen Zielstapel und 5 für eine Karte, die aufgedeckt oder von der Ablage in eine Spalte gelegt wird. Eine Karte zurückzuholen kostet 15.',
  'help.vegas': 'Ein Spiel kostet 52, und jede Karte auf den Zielstapeln bringt 5.',
  'help.recycle1': 'Das Umdrehen der Ablage kostet 100.',
  'help.recycle3': 'Ab dem fünften Durchgang kostet das Umdrehen der Ablage 20.',
  'help.time': 'Je zehn Sekunden kosten 2, und ein schneller Sieg bringt einen Bonus.',
  'help.tip1': 'Decke zuerst verdeckte Karten auf und beginne beim größten Stapel.',
  'help.tip2': 'Räume eine Spalte nur, wenn ein König darauf wartet.',
  'help.tip3':
    'Lege mittlere Karten nicht zu früh auf die Zielstapel: Vielleicht brauchst du sie noch zum Anlegen.',
};
