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
  'say.streak': 'Cartes d’affilée\u00a0: {count}.',
  'refusal.not-neighbours':
    'Une carte va sur la défausse si sa valeur est juste au-dessus ou juste en dessous.',
  'refusal.stock-empty': 'La pioche est vide.',

  'hint.streak': 'Cette carte pourra suivre\u00a0: {card}.',
  'hint.uncover': 'Ce coup libère une autre carte.',
  'hint.play': 'C’est une carte de moins à retirer.',
  'hint.draw': 'Piochez\u00a0: aucune carte libre ne convient.',
  'hint.hold': 'Piochez. Une carte convient, mais elle vaudra plus par la suite.',

  'help.stock': 'Si aucune carte ne convient, touchez la pioche. Il n’y a qu’un seul passage.',
  'tip.streak': 'Cherchez la plus longue série avant de jouer. Elle peut monter et descendre à volonté.',
  'tip.twins': 'Entre deux cartes de même valeur, prenez celle qui en libère le plus.',
  'tip.count': 'Comptez les valeurs déjà sorties\u00a0: une carte a besoin d’une voisine pour partir.',
  'key.enter': 'Jouer sur la défausse',
};
