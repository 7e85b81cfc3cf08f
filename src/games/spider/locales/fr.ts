// French, model-translated.
import type { OwnTexts } from './en.js';

export const fr: OwnTexts = {
  game: 'Spider Solitaire',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} enseigne', many: '{count} enseignes', other: '{count} enseignes' },
  suits: 'Enseignes',
  stockRow: 'Pioche et suites terminées',
  'stats.chart': 'Suites terminées lors des dernières parties',
  'pile.run': 'suite terminée {number}',
  'say.deal': 'Distribuer une carte à chaque colonne.',
  'say.row': 'Cartes distribuées\u00a0: {cards}.',
  'say.deals': 'Distributions restantes\u00a0: {count}.',
  'say.bared': 'Carte libérée\u00a0: {card}.',
  'say.emptied': 'La colonne {number} est vide.',
  'say.finished': 'Suite terminée.',
  'say.runs': 'Suites terminées\u00a0: {count} sur huit.',
  'refusal.not-a-run': 'Vous ne pouvez déplacer qu’une suite décroissante d’une même enseigne.',
  'refusal.column-order': 'Une carte se pose sur la valeur juste au-dessus, quelle que soit l’enseigne.',
  'refusal.stock-empty': 'La pioche est vide.',
  'refusal.empty-column': 'Remplissez toutes les colonnes vides avant de distribuer.',

  'hint.complete': 'Ce coup termine une suite.',
  'hint.reveal': 'Ce coup retourne une carte cachée.',
  'hint.join': 'Ce coup prolonge une suite d’une même enseigne.',
  'hint.empty-column': 'Ce coup libère une colonne.',
  'hint.make-way': 'Ce coup ouvre la voie à cette carte\u00a0: {card}.',
  'hint.build': 'Ce coup met les cartes en ordre.',
  'hint.fill': 'Ce coup remplit la colonne vide pour vous permettre de distribuer.',
  'hint.deal': 'Il est temps de distribuer.',

  'lesson.build':
    'Une carte se pose sur la valeur juste au-dessus, quelle que soit l’enseigne. Touchez le 5♥, ou faites-le glisser sur le 6♠.',
  'lesson.suit':
    'Une carte cachée s’est retournée. Mieux vaut rester dans une enseigne\u00a0: posez le 4♥ sur le 5♥.',
  'lesson.uncover': 'C’est en retournant les cartes cachées que l’on gagne. Déplacez la Q♠ sur le K♠.',
  'lesson.run':
    'Seules les cartes d’une même enseigne se déplacent ensemble. Déplacez le 5♥ et le 4♥ sur le 6♥\u00a0; le 6♠ reste.',
  'lesson.longer': 'Trois cœurs se déplacent maintenant d’un bloc. Posez le 6♥ et ses cartes sur le 7♥.',
  'lesson.empty': 'Le J♠ est la dernière carte de sa colonne. Déplacez-le sur la Q♠ pour la vider.',
  'lesson.fill':
    'Toute carte peut occuper une colonne vide. Placez-y le K♥ pour retourner la carte qu’il couvre.',
  'lesson.deal': 'Il n’y a plus de coup utile. Touchez la pioche pour distribuer une carte à chaque colonne.',
  'lesson.goal':
    'Posez le 9♠ sur le 10♠. Une suite d’une enseigne, du roi à l’as, quitte la table\u00a0; il en faut huit pour gagner.',

  'share.invite': 'Saurez-vous gagner cette donne de Spider\u00a0?',
  'share.result': {
    one: 'J’ai gagné cette donne de Spider en {time} et {count} coup. Ferez-vous mieux\u00a0?',
    many: 'J’ai gagné cette donne de Spider en {time} et {count} de coups. Ferez-vous mieux\u00a0?',
    other: 'J’ai gagné cette donne de Spider en {time} et {count} coups. Ferez-vous mieux\u00a0?',
  },
  'goal.cards': {
    one: 'Retirez {count} carte en complétant une suite.',
    many: 'Retirez {count} de cartes en complétant des suites.',
    other: 'Retirez {count} cartes en complétant des suites.',
  },
  'goal.rank': 'Retirez chaque {rank} en complétant des suites.',

  'help.goal':
    'Formez une suite du roi à l’as dans une enseigne, et elle quitte la table. Il en faut huit pour gagner.',
  'help.columns':
    'Une carte se pose sur la valeur juste au-dessus, quelle que soit l’enseigne. Toute carte peut occuper une colonne vide.',
  'help.runs': 'Une suite d’une même enseigne se déplace d’un bloc. Les cartes bloquées sont assombries.',
  'help.stock':
    'Touchez la pioche pour distribuer une carte à chaque colonne. Aucune ne doit alors être vide.',
  'help.scoring': 'Vous partez de 500 points. Chaque coup coûte 1, et chaque suite terminée rapporte 100.',
  'tip.reveal': 'Retournez tôt les cartes cachées, surtout dans les colonnes les plus courtes.',
  'tip.column':
    'Une colonne vide est votre meilleur outil. Servez-vous-en pour trier avant de la remplir pour de bon.',
  'tip.suit': 'Restez si possible dans une enseigne, et limitez les mélanges à quelques colonnes.',
  'tip.high': 'Construisez d’abord sur les cartes hautes. Rien ne va sur un as.',
  'tip.deal': 'Rangez avant de distribuer\u00a0: les nouvelles cartes couvriront chaque colonne.',
  'key.piles': 'Aller à une colonne',
  'key.draw': 'Distribuer',
};
