// French, model-translated.
import { sequence } from '../../shared/locales/fr.js';
import type { OwnTexts } from './en.js';

export const fr: OwnTexts = {
  ...sequence,
  game: 'Solitaire TriPeaks',
  'game.short': 'TriPeaks',
  'say.cleared': 'Pic dégagé.',

  'lesson.up':
    'Pour gagner, dégagez les trois pics. Touchez le 7♣\u00a0: il vaut un de plus que le 6♣ de la défausse.',
  'lesson.down':
    'Un de moins convient aussi, dans toute enseigne. Touchez le 6♠. Chaque carte d’une série rapporte plus que la précédente.',
  'lesson.choice':
    'Les deux cinq conviennent. Prenez le 5♥\u00a0: une carte cachée se retourne dès que rien ne la couvre.',
  'lesson.draw':
    'Aucune carte ne va sur le 5♥. Touchez la pioche pour en tirer une. Il n’y a qu’un seul passage.',
  'lesson.king': 'L’as et le roi se suivent\u00a0: le K♣ va donc sur l’A♦.',
  'lesson.ace': 'Et l’A♥ va sur le K♣. Jouez autant de cartes que possible avant de piocher à nouveau.',

  'share.invite': 'Saurez-vous gagner cette donne de TriPeaks\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de TriPeaks en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de TriPeaks en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de TriPeaks en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },

  'help.goal': 'Dégagez les trois pics. Une carte se retourne dès que rien ne la couvre.',
  'help.play':
    'Touchez une carte qui vaut un de plus ou de moins que celle de la défausse, quelle que soit l’enseigne. Le roi et l’as vont l’un sur l’autre.',
  'help.scoring':
    'Les cartes d’une série rapportent 100, 300, 500, etc., jusqu’à ce que vous piochiez. Les trois pics ajoutent 500, 1000 et 5000.',
  'tip.peaks': 'Attaquez les trois pics\u00a0: plus il y a de cartes libres, plus les séries sont longues.',
  'key.piles': 'Aller à la défausse',
};
