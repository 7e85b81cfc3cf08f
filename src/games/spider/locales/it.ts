// Italian, model-translated.
import type { OwnTexts } from './en.js';

export const it: OwnTexts = {
  game: 'Solitario Spider',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} seme', many: '{count} semi', other: '{count} semi' },
  suits: 'Semi',
  stockRow: 'Mazzo e scale completate',
  'stats.chart': 'Scale completate nelle ultime partite',
  'pile.run': 'scala completata {number}',
  'say.deal': 'Distribuisci una carta a ogni colonna.',
  'say.row': 'Carte distribuite: {cards}.',
  'say.deals': 'Distribuzioni rimaste: {count}.',
  'say.bared': 'Carta liberata: {card}.',
  'say.emptied': 'La colonna {number} è vuota.',
  'say.finished': 'Hai completato una scala.',
  'say.runs': 'Scale completate: {count} su otto.',
  'refusal.not-a-run': 'Puoi spostare solo una scala decrescente dello stesso seme.',
  'refusal.column-order': 'Una carta va su quella di valore subito superiore, di qualsiasi seme.',
  'refusal.stock-empty': 'Il mazzo è vuoto.',
  'refusal.empty-column': 'Riempi tutte le colonne vuote prima di distribuire.',

  'hint.complete': 'Così completi una scala.',
  'hint.reveal': 'Così scopri una carta coperta.',
  'hint.join': 'Così allunghi una scala dello stesso seme.',
  'hint.empty-column': 'Così liberi una colonna.',
  'hint.make-way': 'Così apri la strada a questa carta: {card}.',
  'hint.build': 'Così metti in ordine le carte.',
  'hint.fill': 'Così riempi la colonna vuota e puoi distribuire.',
  'hint.deal': 'È ora di nuove carte.',

  'lesson.build':
    'Una carta va su quella di valore subito superiore, di qualsiasi seme. Tocca il 5♥, o trascinalo sul 6♠.',
  'lesson.suit': 'Hai girato una carta coperta. È meglio seguire il seme: metti il 4♥ sul 5♥.',
  'lesson.uncover': 'È girando le carte coperte che si vince. Sposta la Q♠ sul K♠.',
  'lesson.run':
    'Solo le carte dello stesso seme si spostano insieme. Sposta il 5♥ e il 4♥ sul 6♥; il 6♠ resta.',
  'lesson.longer': 'Ora tre carte di cuori si spostano insieme. Metti il 6♥ e le sue carte sul 7♥.',
  'lesson.empty': 'Il J♠ è l’ultima carta della sua colonna. Spostalo sulla Q♠ per svuotarla.',
  'lesson.fill':
    'Qualsiasi carta può occupare una colonna vuota. Mettici il K♥ per girare la carta che ha sotto.',
  'lesson.deal': 'Non ci sono più mosse utili. Tocca il mazzo per distribuire una carta a ogni colonna.',
  'lesson.goal':
    'Metti il 9♠ sul 10♠. Una scala di un solo seme dal re all’asso lascia il tavolo, e con otto vinci.',

  'share.invite': 'Riesci a vincere questa partita di Spider?',
  'share.result': {
    one: 'Ho vinto questa partita di Spider in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di Spider in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di Spider in {time} con {count} mosse. Sai fare di meglio?',
  },
  'goal.cards': {
    one: 'Rimuovi {count} carta completando una scala.',
    many: 'Rimuovi {count} di carte completando le scale.',
    other: 'Rimuovi {count} carte completando le scale.',
  },
  'goal.rank': 'Rimuovi ogni {rank} completando le scale.',

  'help.goal': 'Forma una scala di un solo seme dal re all’asso, e lascerà il tavolo. Con otto scale vinci.',
  'help.columns':
    'Una carta va su quella di valore subito superiore, di qualsiasi seme. Qualsiasi carta può occupare una colonna vuota.',
  'help.runs': 'Una scala dello stesso seme si sposta in blocco. Le carte bloccate sono più scure.',
  'help.stock': 'Tocca il mazzo per distribuire una carta a ogni colonna. Nessuna deve essere vuota.',
  'help.scoring': 'Parti da 500 punti. Ogni mossa costa 1 e ogni scala completata vale 100.',
  'tip.reveal': 'Gira presto le carte coperte, soprattutto nelle colonne più corte.',
  'tip.column':
    'Una colonna vuota è il tuo strumento migliore. Usala per riordinare prima di occuparla del tutto.',
  'tip.suit': 'Segui il seme quando puoi e tieni le carte miste in poche colonne.',
  'tip.high': 'Costruisci prima sulle carte alte. Su un asso non va nulla.',
  'tip.deal': 'Riordina prima di distribuire: le nuove carte copriranno ogni colonna.',
  'key.piles': 'Vai a una colonna',
  'key.draw': 'Distribuisci',
};
