// French, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Cartes retirées lors des dernières parties',
  'pile.place': 'rangée {row}, position {number}',
  'say.free': 'Cartes libres\u00a0: {cards}.',
  'say.freed': 'Ce coup libère\u00a0: {cards}.',
  'refusal.covered': 'Cette carte est encore couverte.',
  'key.arrows': 'Aller à une autre carte libre',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} sur la défausse.',
  'say.streak': 'Série\u00a0: {count}.',
  'refusal.not-neighbours': 'Jouez une carte qui vaut un de plus ou de moins que celle de la défausse.',
  'refusal.stock-empty': 'La pioche est vide.',

  'hint.streak': 'Cette carte pourra suivre\u00a0: {card}.',
  'hint.uncover': 'Ce coup libère une autre carte.',
  'hint.play': 'C’est une carte de moins à retirer.',
  'hint.draw': 'Aucune carte ne convient\u00a0: piochez.',
  'hint.hold': 'Piochez. La carte qui convient maintenant sera plus utile ensuite.',

  'help.stock': 'Si aucune carte ne convient, touchez la pioche. Il n’y a qu’un seul passage.',
  'tip.streak': 'Cherchez la plus longue série avant de jouer. Elle peut monter et descendre à volonté.',
  'tip.twins': 'Entre deux cartes de même valeur, prenez celle qui en libère le plus.',
  'tip.count':
    'Retenez les valeurs déjà jouées\u00a0: chaque carte doit se poser sur la valeur juste au-dessus ou en dessous.',
  'key.enter': 'Jouer sur la défausse',
};
