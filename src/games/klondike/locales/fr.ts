// French, model-translated.
import type { OwnTexts } from './texts.js';

export const fr: OwnTexts = {
  game: 'Solitaire Klondike',

  'refusal.one-at-a-time': 'Les cartes vont sur une fondation une par une.',
  'refusal.needs-king': 'Seul un roi peut occuper une colonne vide.',
  'refusal.column-order':
    'Une carte se pose sur la valeur juste au-dessus, rouge sur noir ou noir sur rouge.',
  'refusal.foundation-order': 'Une fondation monte dans l’ordre à partir de l’as.',

  'hint.reveal': 'Ce coup retourne une carte cachée.',
  'hint.reveal-biggest': 'Ce coup entame la plus grosse pile de cartes cachées.',
  'hint.foundation': 'Cette carte peut aller sur sa fondation.',
  'hint.empty-column': 'Ce coup libère une colonne pour un roi.',
  'hint.king': 'Un roi peut occuper la place libre.',
  'hint.build': 'Ce coup met en jeu une carte de la défausse.',
  'hint.keep': 'Gardez cette carte dans une colonne pour en poser d’autres dessus.',
  'hint.free-card': 'Ce coup ouvre la voie à cette carte\u00a0: {card}.',
  'hint.bring-back': 'Reprenez cette carte pour en poser d’autres dessus.',
  'hint.draw-for': 'Piochez pour atteindre cette carte\u00a0: {card}.',
  'hint.recycle-for': 'Retournez la défausse pour atteindre cette carte\u00a0: {card}.',
  'hint.draw': 'Piochez pour voir la suite.',

  autoMove: 'Coups automatiques',
  'autoMove.finish': 'À la fin',
  'autoMove.off': 'Aucun',
  'autoMove.aces': 'As',
  'autoMove.safe': 'Cartes sûres',
  draw: 'Cartes piochées',
  scoring: 'Score',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Temps, coups',
  'scoring.none': 'Aucun',
  passes: 'Passages de la pioche',
  'passes.usual': 'Par défaut',
  'passes.unlimited': 'Illimités',

  'share.invite': 'Saurez-vous gagner cette donne de Klondike\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de Klondike en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de Klondike en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de Klondike en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },

  'help.goal': 'Placez toutes les cartes sur les fondations, par enseigne, de l’as au roi.',
  'help.columns':
    'Formez les colonnes en ordre décroissant, en alternant rouge et noir. Une carte se déplace avec celles qui la couvrent. Seul un roi occupe une colonne vide.',
  'help.standard':
    'Une carte posée sur une fondation rapporte 10 points, et une carte retournée ou passée de la défausse à une colonne en rapporte 5. En reprendre une coûte 15.',
  'help.vegas': 'Une donne coûte 52, et chaque carte sur les fondations rapporte 5.',
  'help.recycle1': 'Retourner la défausse coûte 100.',
  'help.recycle3': 'À partir du cinquième passage, retourner la défausse coûte 20.',
  'help.time': 'Vous perdez 2 points toutes les dix secondes, et une victoire rapide donne un bonus.',
  'help.tip1': 'Retournez d’abord les cartes cachées, en commençant par la plus grosse pile.',
  'help.tip2': 'Ne videz une colonne que si un roi l’attend.',
  'help.tip3':
    'Ne montez pas trop vite les cartes moyennes sur les fondations\u00a0: elles peuvent servir à en poser d’autres.',
};
