// Italian, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Carte rimosse nelle ultime partite',
  'pile.place': 'fila {row}, posto {number}',
  'say.free': 'Carte libere: {cards}.',
  'say.freed': 'Così liberi: {cards}.',
  'refusal.covered': 'Questa carta è ancora bloccata.',
  'key.arrows': 'Vai a un’altra carta libera',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} sugli scarti.',
  'say.streak': 'Carte di fila: {count}.',
  'refusal.not-neighbours': 'Sugli scarti va una carta di valore subito superiore o inferiore.',
  'refusal.stock-empty': 'Il mazzo è vuoto.',

  'hint.streak': 'Poi puoi giocare questa carta: {card}.',
  'hint.uncover': 'Così liberi un’altra carta.',
  'hint.play': 'Una carta in meno da rimuovere.',
  'hint.draw': 'Pesca: nessuna carta libera va bene.',
  'hint.hold': 'Pesca. Una carta va bene, ma varrà di più dopo.',

  'help.stock': 'Se nessuna carta va bene, tocca il mazzo per pescare. C’è un solo giro.',
  'tip.streak': 'Cerca la serie più lunga prima di giocare. Può salire e scendere quante volte vuoi.',
  'tip.twins': 'Tra due carte dello stesso valore, scegli quella che ne libera di più.',
  'tip.count': 'Conta i valori già usciti: ogni carta ha bisogno di una vicina per uscire.',
  'key.enter': 'Gioca sugli scarti',
};
