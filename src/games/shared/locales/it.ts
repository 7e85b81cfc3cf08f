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
  'say.streak': 'Serie: {count}.',
  'refusal.not-neighbours': 'Gioca una carta che vale uno in più o in meno di quella sugli scarti.',
  'refusal.stock-empty': 'Il mazzo è vuoto.',

  'hint.streak': 'Poi puoi giocare questa carta: {card}.',
  'hint.uncover': 'Così liberi un’altra carta.',
  'hint.play': 'Una carta in meno da rimuovere.',
  'hint.draw': 'Nessuna carta va bene, quindi pesca.',
  'hint.hold': 'Pesca una carta. Quella che va bene ora sarà più utile dopo.',

  'help.stock': 'Se nessuna carta va bene, tocca il mazzo per pescare. C’è un solo giro.',
  'tip.streak': 'Cerca la serie più lunga prima di giocare. Può salire e scendere quante volte vuoi.',
  'tip.twins': 'Tra due carte dello stesso valore, scegli quella che ne libera di più.',
  'tip.count':
    'Tieni a mente i valori già usciti: ogni carta ne richiede una che valga uno in più o in meno.',
  'key.enter': 'Gioca sugli scarti',
};
