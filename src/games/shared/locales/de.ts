// German, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Abgeräumte Karten in den letzten Spielen',
  'pile.place': 'Reihe {row}, Platz {number}',
  'say.free': 'Freie Karten: {cards}.',
  'say.freed': 'Jetzt frei: {cards}.',
  'refusal.covered': 'Diese Karte ist noch bedeckt.',
  'key.arrows': 'Zu einer anderen freien Karte',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} auf die Ablage.',
  'say.streak': 'Serie: {count}.',
  'refusal.not-neighbours': 'Auf die Ablage passt eine Karte, die einen Wert höher oder niedriger ist.',
  'refusal.stock-empty': 'Der Talon ist leer.',

  'hint.streak': 'Danach passt {card}.',
  'hint.uncover': 'Das legt eine weitere Karte frei.',
  'hint.play': 'Das ist eine Karte weniger.',
  'hint.draw': 'Nichts passt, also zieh eine Karte.',
  'hint.hold': 'Zieh eine Karte. Die, die jetzt passt, nützt dir später mehr.',

  'help.stock': 'Passt keine Karte, tippe zum Ziehen auf den Talon. Es gibt nur einen Durchgang.',
  'tip.streak': 'Suche vor dem Zug die längste Serie. Sie darf beliebig oft auf- und abwärts gehen.',
  'tip.twins': 'Nimm von zwei Karten gleichen Werts die, die mehr freilegt.',
  'tip.count':
    'Merk dir, welche Werte schon weg sind: Jede Karte braucht eine nächsthöhere oder nächstniedrigere.',
  'key.enter': 'Auf die Ablage legen',
};
