// French, model-translated.
import { quick } from '../../shared/locales/fr.js';
import type { OwnTexts } from './en.js';

export const fr: OwnTexts = {
  ...quick,
  game: 'Solitaire Pyramide',
  'game.short': 'Pyramide',
  'pile.removed': 'cartes retirées',
  'say.remove': 'Retirer\u00a0: {cards}.',
  'say.removed': 'Vous avez retiré\u00a0: {cards}.',
  'say.stock': 'Sur la pioche\u00a0: {card}.',
  'say.cleared': 'Rangée dégagée.',
  'refusal.not-thirteen': 'Associez deux cartes dont la somme fait 13. Les rois se retirent seuls.',

  'hint.king': 'Un roi n’a pas besoin de partenaire.',
  'hint.pair': 'Leur somme fait 13.',
  'hint.free-card': 'Ce coup libère cette carte\u00a0: {card}.',
  'hint.draw-for': 'Piochez pour atteindre cette carte\u00a0: {card}.',
  'hint.recycle-for': 'Retournez la défausse pour atteindre cette carte\u00a0: {card}.',
  'hint.draw': 'Piochez pour voir la suite.',

  'lesson.pair':
    'Pour gagner, retirez toute la pyramide. Les cartes partent par paires dont la somme fait 13\u00a0: touchez le 6♣, puis le 7♠.',
  'lesson.king': 'Un roi vaut 13\u00a0: il n’a pas besoin de partenaire. Touchez le K♣.',
  'lesson.free':
    'Une carte est libre dès que rien ne la couvre. La dame vaut 12 et l’as 1\u00a0: associez la Q♦ à l’A♥.',
  'lesson.stock':
    'Vous pouvez aussi utiliser la carte visible de la pioche. Le valet vaut 11\u00a0: associez le J♣ au 2♣.',
  'lesson.draw': 'Il n’y a plus de paire. Touchez la pioche face cachée pour envoyer le 8♣ sur la défausse.',
  'lesson.waste': 'Vous pouvez toujours utiliser la carte du dessus de la défausse. Associez le 8♣ au 5♠.',

  'share.invite': 'Saurez-vous gagner cette donne de Pyramide\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de Pyramide en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de Pyramide en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de Pyramide en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },
  'goal.cards': {
    one: 'Retirez {count} carte de la pyramide.',
    many: 'Retirez {count} de cartes de la pyramide.',
    other: 'Retirez {count} cartes de la pyramide.',
  },
  'goal.rank': 'Retirez chaque {rank} de la pyramide.',

  'help.goal': 'Dégagez la pyramide en retirant des paires de cartes libres dont la somme fait 13.',
  'help.ranks': 'L’as vaut 1, le valet 11 et la dame 12. Le roi vaut 13 et n’a pas besoin de partenaire.',
  'help.stock':
    'Vous pouvez aussi utiliser les cartes visibles de la pioche et de la défausse. Touchez la pioche face cachée pour tirer une carte.',
  'help.scoring':
    'Chaque paire ou roi rapporte 5 points. Les rangées ajoutent 25, 50, 75, 100, 150, 250 et 500, de bas en haut.',
  'tip.kings': 'Retirez les rois tout de suite\u00a0: ils ne font que gêner.',
  'tip.pyramid': 'Associez deux cartes de la pyramide avant d’utiliser la pioche.',
  'tip.even': 'Dégagez les deux côtés au même rythme, pour avoir plus de cartes libres.',
  'tip.count':
    'Chaque valeur n’a que quatre partenaires. Gardez-en un pour une carte placée haut dans la pyramide.',
  'key.piles': 'Aller à la pioche ou à la défausse',
  'key.enter': 'Choisir une carte d’une paire, ou retirer un roi',
  'key.foundation': 'Retirer un roi',
};
