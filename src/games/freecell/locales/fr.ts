// French, model-translated.
import type { OwnTexts } from './en.js';

export const fr: OwnTexts = {
  game: 'Solitaire FreeCell',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} cellule', many: '{count} cellules', other: '{count} cellules' },
  cells: 'Cellules libres',
  stockSide: 'Cellules libres',
  stockRow: 'Cellules et fondations',
  'pile.cell': 'cellule libre {number}',
  'say.cell': '{card} en cellule libre {number}.',
  'say.bared': 'Carte libérée\u00a0: {card}.',
  'say.emptied': 'La colonne {number} est vide.',
  'say.cells': 'Cellules libres\u00a0: {count}.',
  'refusal.not-a-run': 'Vous ne pouvez déplacer qu’une suite décroissante qui alterne rouge et noir.',
  'refusal.too-long': {
    one: 'Vous ne pouvez y déplacer que {count} carte, pas {length}. Cellules libres\u00a0: {cells}. Autres colonnes vides\u00a0: {columns}.',
    many: 'Vous ne pouvez y déplacer que {count} cartes, pas {length}. Cellules libres\u00a0: {cells}. Autres colonnes vides\u00a0: {columns}.',
    other:
      'Vous ne pouvez y déplacer que {count} cartes, pas {length}. Cellules libres\u00a0: {cells}. Autres colonnes vides\u00a0: {columns}.',
  },
  'refusal.one-at-a-time': 'Les cartes vont dans une cellule ou sur une fondation une par une.',
  'refusal.cell-full': 'Une cellule ne contient qu’une carte.',
  'refusal.cell-to-cell': 'Cette carte est déjà dans une cellule.',
  'refusal.stays-home': 'Les cartes ne peuvent pas revenir des fondations.',
  'refusal.column-order': 'Formez les colonnes en ordre décroissant, en alternant rouge et noir.',
  'refusal.foundation-order': 'Montez chaque fondation dans une seule enseigne, en partant de l’as.',

  'hint.foundation': 'C’est une carte de plus vers la victoire.',
  'hint.make-way': 'Ce coup ouvre la voie à cette carte\u00a0: {card}.',
  'hint.empty-column': 'Ce coup libère une colonne, pour déplacer des suites plus longues.',
  'hint.free-cell': 'Ce coup libère une cellule.',
  'hint.build': 'Ce coup met les cartes en ordre.',

  'lesson.ace':
    'Pour gagner, placez toutes les cartes sur les quatre fondations. Chacune commence par un as\u00a0: touchez l’A♠.',
  'lesson.two': 'Une fondation monte dans une seule enseigne\u00a0: c’est donc au tour du 2♠.',
  'lesson.build':
    'Les colonnes descendent en alternant rouge et noir. Touchez le 8♣ noir, ou faites-le glisser sur le 9♥ rouge.',
  'lesson.cell': 'Le K♦ bloque le 7♦. Placez-le dans une cellule libre, qui accueille une carte quelconque.',
  'lesson.freed': 'Le 7♦ est maintenant libre, et il va sur le 8♣.',
  'lesson.run':
    'Avec trois cellules libres, on déplace jusqu’à quatre cartes. Déplacez le 6♠ et ses cartes sur le 7♦.',
  'lesson.column':
    'Toute carte peut occuper une colonne vide. Placez-y le K♦, et sa cellule redevient libre.',
  'lesson.dig': 'Dégagez tôt les as. La Q♠ en couvre un, et elle va sur le K♦.',
  'lesson.home':
    'Montez l’A♥. Gardez si possible des cellules et des colonnes libres\u00a0: vous déplacerez des suites plus longues.',

  'share.invite': 'Saurez-vous gagner cette donne de FreeCell\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de FreeCell en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de FreeCell en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de FreeCell en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },

  'help.goal':
    'Placez toutes les cartes sur les fondations, par enseigne, de l’as au roi. Aucune ne peut en revenir.',
  'help.columns':
    'Formez les colonnes en ordre décroissant, en alternant rouge et noir. Toute carte peut occuper une colonne vide.',
  'help.cells': 'Une cellule libre garde une carte quelconque, le temps de lui trouver une place.',
  'help.runs':
    'Une suite se déplace si elle compte au plus une carte de plus qu’il n’y a de cellules libres. Chaque autre colonne vide double ce nombre.',
  'help.scoring': 'Il n’y a pas de score\u00a0: visez le moins de coups ou le meilleur temps.',
  'tip.plan':
    'Toutes les cartes sont visibles\u00a0: réfléchissez avant de jouer. Avec quatre cellules, presque toutes les donnes se gagnent.',
  'tip.aces': 'Dégagez d’abord les as et les deux, surtout les plus enfouis.',
  'tip.cells': 'Avant de remplir une cellule, sachez comment la carte en sortira.',
  'tip.columns': 'Une colonne vide vaut plus qu’une cellule. Placez-y une carte haute ou une longue suite.',
  'tip.even':
    'Montez les fondations au même rythme\u00a0: une carte montée ne peut plus en recevoir dans les colonnes.',
  'key.piles': 'Aller à une colonne ou aux cellules libres',
  'key.cell': 'Jouer dans une cellule libre',
};
