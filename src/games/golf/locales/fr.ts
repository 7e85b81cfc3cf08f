// French, model-translated.
import { sequence } from '../../shared/locales/fr.js';
import type { OwnTexts } from './en.js';

export const fr: OwnTexts = {
  ...sequence,
  game: 'Solitaire Golf',
  'game.short': 'Golf',
  'summary.wrap': 'As sur roi',
  wrap: 'Le roi et l’as se suivent',
  'wrap.true': 'Oui',
  'wrap.false': 'Non',
  'say.cleared': 'Colonne vidée.',
  'refusal.no-wrap': 'Le roi et l’as ne se suivent pas dans cette partie.',

  'lesson.up':
    'Pour gagner, videz les colonnes. Touchez le 10♠\u00a0: il vaut un de plus que le 9♣ de la défausse.',
  'lesson.down':
    'Un de moins convient aussi, dans toute enseigne. Seule la dernière carte d’une colonne est libre\u00a0: touchez le 9♥.',
  'lesson.choice': 'Le 10♣ et le 8♠ conviennent. Prenez le 8♠, car il libère une carte qui pourra suivre.',
  'lesson.streak': 'Le 7♥ convient maintenant. Jouez autant de cartes que possible avant de piocher.',
  'lesson.draw':
    'Aucune carte ne va sur le 7♥. Touchez la pioche pour en tirer une. Il n’y a qu’un seul passage.',
  'lesson.king':
    'Ici, le roi et l’as ne se suivent pas\u00a0: un roi ne va que sur une dame. Jouez le K♥ maintenant.',

  'share.invite': 'Saurez-vous gagner cette donne de Golf\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de Golf en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de Golf en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de Golf en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },

  'help.goal': 'Videz les sept colonnes. Vous ne pouvez jouer que la dernière carte de chacune.',
  'help.play':
    'Touchez une carte libre qui vaut un de plus ou de moins que celle de la défausse, quelle que soit l’enseigne.',
  'help.wrap': 'Le roi et l’as vont aussi l’un sur l’autre.',
  'help.scoring':
    'Chaque carte restée dans les colonnes compte un point\u00a0; après une victoire, chaque carte de la pioche en retire un. Visez le score le plus bas.',
  'tip.ends': 'Un roi ne va que sur une dame, et un as que sur un deux. Gardez-leur des dames et des deux.',
  'tip.even': 'Gardez les colonnes à la même hauteur, pour avoir le choix entre sept cartes.',
};
