// Italian, model-translated.
import type { OwnTexts } from './en.js';

export const it: OwnTexts = {
  game: 'Solitario FreeCell',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} cella', many: '{count} celle', other: '{count} celle' },
  cells: 'Celle libere',
  stockSide: 'Celle libere',
  stockRow: 'Celle e basi',
  'pile.cell': 'cella libera {number}',
  'say.cell': '{card} nella cella libera {number}.',
  'say.bared': 'Carta liberata: {card}.',
  'say.emptied': 'La colonna {number} è vuota.',
  'say.cells': 'Celle libere: {count}.',
  'refusal.not-a-run': 'Puoi spostare solo una scala decrescente a colori alterni.',
  'refusal.too-long': {
    one: 'Lì puoi spostare solo {count} carta, non {length}. Celle libere: {cells}. Altre colonne vuote: {columns}.',
    many: 'Lì puoi spostare solo {count} carte, non {length}. Celle libere: {cells}. Altre colonne vuote: {columns}.',
    other:
      'Lì puoi spostare solo {count} carte, non {length}. Celle libere: {cells}. Altre colonne vuote: {columns}.',
  },
  'refusal.one-at-a-time': 'In una cella o su una base va una sola carta alla volta.',
  'refusal.cell-full': 'Una cella contiene una sola carta.',
  'refusal.cell-to-cell': 'Questa carta è già in una cella.',
  'refusal.stays-home': 'Non puoi riprendere le carte dalle basi.',
  'refusal.column-order': 'Forma le colonne in ordine decrescente, a colori alterni.',
  'refusal.foundation-order': 'Forma ogni base con un solo seme, in ordine crescente dall’asso.',

  'hint.foundation': 'Una carta in più verso la vittoria.',
  'hint.make-way': 'Così apri la strada a questa carta: {card}.',
  'hint.empty-column': 'Così liberi una colonna e puoi spostare scale più lunghe.',
  'hint.free-cell': 'Così liberi una cella.',
  'hint.build': 'Così metti in ordine le carte.',

  'lesson.ace': 'Vinci portando tutte le carte sulle quattro basi. Ognuna parte da un asso: tocca l’A♠.',
  'lesson.two': 'Ogni base sale con un solo seme, quindi ora tocca al 2♠.',
  'lesson.build': 'Le colonne scendono alternando rosso e nero. Tocca l’8♣ nero, o trascinalo sul 9♥ rosso.',
  'lesson.cell': 'Il K♦ blocca il 7♦. Spostalo in una cella libera, che accoglie una carta qualsiasi.',
  'lesson.freed': 'Ora il 7♦ è libero e va sull’8♣.',
  'lesson.run':
    'Con tre celle libere puoi spostare una scala fino a quattro carte. Sposta il 6♠ e le sue carte sul 7♦.',
  'lesson.column':
    'Qualsiasi carta può occupare una colonna vuota. Mettici il K♦ e la sua cella torna libera.',
  'lesson.dig': 'Libera presto gli assi. La Q♠ ne copre uno e va sul K♦.',
  'lesson.home':
    'Porta l’A♥ sulla base. Se puoi, tieni libere celle e colonne: fanno spostare scale più lunghe.',

  'share.invite': 'Riesci a vincere questa partita di FreeCell?',
  'share.result': {
    one: 'Ho vinto questa partita di FreeCell in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di FreeCell in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di FreeCell in {time} con {count} mosse. Sai fare di meglio?',
  },

  'help.goal': 'Porta tutte le carte sulle basi, per seme, dall’asso al re. Da lì non tornano indietro.',
  'help.columns':
    'Forma le colonne in ordine decrescente, a colori alterni. Qualsiasi carta può occupare una colonna vuota.',
  'help.cells': 'Una cella libera tiene una carta qualsiasi finché non le trovi un posto.',
  'help.runs':
    'Una scala si sposta se ha al massimo una carta in più delle celle libere. Ogni altra colonna vuota raddoppia il limite.',
  'help.scoring': 'Non c’è punteggio: punta al minor numero di mosse o al tempo migliore.',
  'tip.plan':
    'Tutte le carte sono in vista, quindi pianifica. Con quattro celle si può vincere quasi ogni partita.',
  'tip.aces': 'Libera prima gli assi e i due, soprattutto quelli più sepolti.',
  'tip.cells': 'Prima di occupare una cella, pensa a come ne uscirà la carta.',
  'tip.columns': 'Una colonna vuota vale più di una cella. Occupala con una carta alta o una scala lunga.',
  'tip.even':
    'Fai salire le basi alla pari: a una carta già salita non puoi più attaccarne altre in colonna.',
  'key.piles': 'Vai a una colonna o alle celle libere',
  'key.cell': 'Gioca in una cella libera',
};
