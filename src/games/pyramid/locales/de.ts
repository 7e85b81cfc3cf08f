// German, model-translated.
import { quick } from '../../shared/locales/de.js';
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  ...quick,
  game: 'Pyramid-Solitär',
  'game.short': 'Pyramid',
  'pile.removed': 'Entfernte Karten',
  'say.remove': '{cards} entfernen.',
  'say.removed': '{cards} entfernt.',
  'say.stock': 'Auf dem Talon liegt {card}.',
  'say.cleared': 'Reihe abgeräumt.',
  'refusal.not-thirteen': 'Bilde Paare, die zusammen 13 ergeben. Könige entfernst du einzeln.',

  'hint.king': 'Ein König braucht keinen Partner.',
  'hint.pair': 'Zusammen ergeben sie 13.',
  'hint.free-card': 'Das legt diese Karte frei: {card}.',
  'hint.draw-for': 'Zieh, um an diese Karte zu kommen: {card}.',
  'hint.recycle-for': 'Dreh die Ablage um, um an diese Karte zu kommen: {card}.',
  'hint.draw': 'Zieh, um zu sehen, was im Talon liegt.',

  'lesson.pair':
    'Du gewinnst, wenn die Pyramide abgeräumt ist. Entferne Paare, die 13 ergeben: Tippe auf die 6♣, dann auf die 7♠.',
  'lesson.king': 'Ein König zählt 13 und braucht daher keinen Partner. Tippe auf K♣.',
  'lesson.free':
    'Eine Karte ist frei, sobald nichts auf ihr liegt. Eine Dame zählt 12, ein Ass 1: Kombiniere Q♦ mit A♥.',
  'lesson.stock':
    'Auch die offene Karte des Talons kannst du nutzen. Ein Bube zählt 11: Kombiniere J♣ mit der 2♣.',
  'lesson.draw': 'Es gibt kein Paar mehr. Tippe auf den verdeckten Talon, um die 8♣ auf die Ablage zu legen.',
  'lesson.waste': 'Die oberste Karte der Ablage kannst du weiter nutzen. Kombiniere die 8♣ mit der 5♠.',

  'share.invite': 'Schaffst du diese Partie Pyramid?',
  'share.result': {
    one: 'Ich habe diese Partie Pyramid in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie Pyramid in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },
  'goal.cards': {
    one: 'Entferne {count} Karte aus der Pyramide.',
    other: 'Entferne {count} Karten aus der Pyramide.',
  },
  'goal.rank': 'Entferne jede {rank}-Karte aus der Pyramide.',

  'help.goal': 'Räume die Pyramide ab, indem du Paare freier Karten entfernst, die zusammen 13 ergeben.',
  'help.ranks':
    'Ein Ass zählt 1, ein Bube 11 und eine Dame 12. Ein König zählt 13 und braucht keinen Partner.',
  'help.stock':
    'Auch die offenen Karten von Talon und Ablage kannst du nutzen. Tippe zum Ziehen auf den verdeckten Talon.',
  'help.scoring':
    'Jedes Paar und jeder König bringt 5 Punkte. Die Reihen bringen von unten nach oben 25, 50, 75, 100, 150, 250 und 500 dazu.',
  'tip.kings': 'Entferne Könige sofort: Sie sind nur im Weg.',
  'tip.pyramid': 'Bilde Paare in der Pyramide, bevor du den Talon nutzt.',
  'tip.even': 'Räume beide Seiten gleichmäßig ab, damit mehr Karten frei sind.',
  'tip.count':
    'Jeder Wert hat nur vier Partner. Hebe einen für eine Karte auf, die weit oben in der Pyramide liegt.',
  'key.piles': 'Zum Talon oder zur Ablage springen',
  'key.enter': 'Karte eines Paars wählen oder König entfernen',
  'key.foundation': 'König entfernen',
};
