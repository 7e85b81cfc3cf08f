// French, model-translated.
import type { OwnTexts } from './en.js';

export const fr: OwnTexts = {
  game: 'Solitaire Klondike',
  'game.short': 'Klondike',
  'summary.draw': 'Pioche par {count}',
  'summary.noScore': 'Sans score',
  'summary.recycle': 'Pénalité de passage',
  'summary.time': 'Chrono',

  'refusal.one-at-a-time': 'Les cartes vont sur une fondation une par une.',
  'refusal.needs-king': 'Seul un roi peut occuper une colonne vide.',
  'refusal.column-order': 'Formez les colonnes en ordre décroissant, en alternant rouge et noir.',
  'refusal.foundation-order': 'Montez chaque fondation dans une seule enseigne, en partant de l’as.',

  'hint.reveal': 'Ce coup retourne une carte cachée.',
  'hint.reveal-biggest': 'Ce coup entame la plus grosse pile de cartes cachées.',
  'hint.foundation': 'Cette carte peut aller sur sa fondation.',
  'hint.empty-column': 'Ce coup libère une colonne pour un roi.',
  'hint.king': 'Un roi peut occuper la colonne vide.',
  'hint.build': 'Ce coup met en jeu une carte sur laquelle en poser d’autres.',
  'hint.keep': 'Gardez cette carte dans une colonne pour en poser d’autres dessus.',
  'hint.free-card': 'Ce coup ouvre la voie à cette carte\u00a0: {card}.',
  'hint.bring-back': 'Reprenez cette carte pour en poser d’autres dessus.',
  'hint.draw-for': 'Piochez pour atteindre cette carte\u00a0: {card}.',
  'hint.recycle-for': 'Retournez la défausse pour atteindre cette carte\u00a0: {card}.',
  'hint.draw': 'Piochez pour voir la suite.',

  'advice.reveal': 'Déplacez {moved} pour retourner une carte cachée.',
  'advice.reveal-biggest': 'Déplacez {moved} pour retourner une carte de votre plus grosse colonne.',
  'advice.foundation': 'Montez {moved} sur sa fondation.',
  'advice.empty-column': 'Déplacez {moved} afin de libérer une colonne pour un roi.',
  'advice.king': 'Placez {moved} dans la colonne vide.',
  'advice.build': 'Mettez {moved} en jeu pour poser d’autres cartes dessus.',
  'advice.keep': 'Placez {moved} dans une colonne pour l’instant, afin de poser d’autres cartes dessus.',
  'advice.free-card': 'Déplacez {moved} pour ouvrir la voie à {card}.',
  'advice.bring-back': 'Redescendez {moved} pour poser d’autres cartes dessus.',
  'advice.draw-for': 'Piochez pour atteindre {card}.',
  'advice.recycle-for': 'Retournez la défausse pour atteindre {card}.',

  'lesson.ace':
    'Pour gagner, placez toutes les cartes sur les quatre fondations. Chacune commence par un as\u00a0: touchez l’A♠.',
  'lesson.two':
    'Une carte cachée s’est retournée. Une fondation monte dans une seule enseigne\u00a0: c’est donc au tour du 2♠.',
  'lesson.build':
    'Les colonnes descendent en alternant rouge et noir. Touchez le 8♣ noir, ou faites-le glisser sur le 9♥ rouge.',
  'lesson.twins':
    'Les deux sept rouges vont sur le 8♣. Déplacez le 7♦, car il couvre le plus de cartes cachées.',
  'lesson.run': 'Vous pouvez déplacer toute une suite d’un coup. Posez le 9♥ et ses cartes sur le 10♠.',
  'lesson.king': 'Seul un roi peut occuper une colonne vide. Placez-y le K♣ pour accueillir la dame rouge.',
  'lesson.queen': 'La Q♦ a maintenant une place, et la déplacer retourne une autre carte.',
  'lesson.draw': 'Il n’y a plus de coup sur la table. Touchez la pioche pour tirer une carte.',
  'lesson.waste': 'La carte du dessus de la défausse peut être jouée. Le J♠ va sur la Q♦.',
  'lesson.uncover': 'Voilà une place pour le 10♦. C’est en retournant les cartes cachées que l’on gagne.',
  'lesson.again':
    'Piochez encore. Quand la pioche est vide, touchez son emplacement pour retourner la défausse.',
  'lesson.home':
    'Montez tout de suite les as et les deux. Les cartes plus fortes sont souvent plus utiles dans les colonnes.',

  draw: 'Cartes piochées',
  scoring: 'Score',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Temps, coups',
  'scoring.none': 'Aucun',
  'passes.usual': 'Par défaut',
  penalties: 'Pénalités',
  'penalties.none': 'Aucune',
  'penalties.time': 'Temps',
  'penalties.recycle': 'Passages',
  'penalties.recycle-time': 'Temps, passages',
  cumulative: 'Garder mon solde d’une donne à l’autre',

  'share.invite': 'Saurez-vous gagner cette donne de Klondike\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de Klondike en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de Klondike en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de Klondike en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },

  'help.goal': 'Placez toutes les cartes sur les fondations, par enseigne, de l’as au roi.',
  'help.columns':
    'Formez les colonnes en ordre décroissant, en alternant rouge et noir. Vous pouvez déplacer toute une suite d’un coup. Seul un roi peut occuper une colonne vide.',
  'help.stock1': 'Touchez la pioche pour tirer une carte. La carte du dessus de la défausse peut être jouée.',
  'help.stock3':
    'Touchez la pioche pour tirer trois cartes. Seule la carte du dessus de la défausse peut être jouée.',
  'help.standard':
    'Une carte posée sur une fondation rapporte 10 points, et une carte retournée ou passée de la défausse à une colonne en rapporte 5. En reprendre une coûte 15.',
  'help.vegas': 'Chaque donne coûte 52\u00a0$, et chaque carte sur les fondations rapporte 5\u00a0$.',
  'help.recycle1': 'Retourner la défausse coûte 100 points.',
  'help.recycle3': 'À partir du cinquième passage, retourner la défausse coûte 20 points.',
  'help.time': 'Vous perdez 2 points toutes les dix secondes, et une victoire rapide donne un bonus.',
  'help.tip1': 'Retournez d’abord les cartes cachées, en commençant par la plus grosse pile.',
  'help.tip2': 'Ne videz une colonne que si un roi l’attend.',
  'help.tip3':
    'Ne montez pas trop vite les cartes moyennes sur les fondations\u00a0: elles peuvent servir à en poser d’autres.',
  'help.biggest': 'Cette colonne est la plus longue à vider.',
  'help.twins': 'Entre deux cartes équivalentes, jouez celle qui découvre une carte cachée.',
  'help.rush': 'Les as et les deux peuvent monter tout de suite, mais ne vous pressez pas pour les autres.',
  'help.kings': 'Regardez vos dames avant de choisir un roi\u00a0: à un roi rouge, il faut une dame noire.',
  'help.look':
    'Si les passages sont illimités et gratuits, parcourez une fois la pioche pour savoir ce qui vous attend.',
  'help.tableFirst':
    'Jouez les cartes de la table avant celles de la pioche, qui ne découvrent aucune carte cachée.',
  'help.explore':
    'Explorez avec Annuler\u00a0: essayez un coup, voyez ce qu’il retourne, puis revenez en arrière.',
  'help.shift':
    'En piochant par 3, chaque carte jouée décale les suivantes\u00a0: le prochain passage en montre de nouvelles.',
};
