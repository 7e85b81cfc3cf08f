// Italian, model-translated.
import { quick } from '../../shared/locales/it.js';
import type { OwnTexts } from './en.js';

export const it: OwnTexts = {
  ...quick,
  game: 'Solitario Piramide',
  'game.short': 'Piramide',
  'pile.removed': 'carte rimosse',
  'say.remove': 'Rimuovi: {cards}.',
  'say.removed': 'Hai rimosso: {cards}.',
  'say.stock': 'In cima al mazzo: {card}.',
  'say.cleared': 'Hai eliminato una fila.',
  'refusal.not-thirteen': 'Abbina carte la cui somma è 13. I re si rimuovono da soli.',

  'hint.king': 'Il re non va abbinato.',
  'hint.pair': 'La somma è 13.',
  'hint.free-card': 'Così liberi questa carta: {card}.',
  'hint.draw-for': 'Pesca per arrivare a questa carta: {card}.',
  'hint.recycle-for': 'Rigira gli scarti per arrivare a questa carta: {card}.',
  'hint.draw': 'Pesca per vedere cosa c’è nel mazzo.',

  'lesson.pair':
    'Vinci eliminando la piramide. Le carte escono in coppie con somma 13: tocca il 6♣, poi il 7♠.',
  'lesson.king': 'Il re vale 13, quindi non va abbinato. Tocca il K♣.',
  'lesson.free':
    'Una carta è libera quando non ha nulla sopra. La donna vale 12 e l’asso 1: abbina la Q♦ all’A♥.',
  'lesson.stock': 'Puoi usare anche la carta scoperta del mazzo. Il fante vale 11: abbina il J♣ al 2♣.',
  'lesson.draw': 'Non ci sono più coppie. Tocca il mazzo coperto per spostare l’8♣ sugli scarti.',
  'lesson.waste': 'Puoi ancora usare la carta in cima agli scarti. Abbina l’8♣ al 5♠.',

  'share.invite': 'Riesci a vincere questa partita di Piramide?',
  'share.result': {
    one: 'Ho vinto questa partita di Piramide in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di Piramide in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di Piramide in {time} con {count} mosse. Sai fare di meglio?',
  },
  'goal.cards': {
    one: 'Rimuovi {count} carta dalla piramide.',
    many: 'Rimuovi {count} di carte dalla piramide.',
    other: 'Rimuovi {count} carte dalla piramide.',
  },
  'goal.rank': 'Rimuovi ogni {rank} dalla piramide.',

  'help.goal': 'Elimina la piramide rimuovendo coppie di carte libere la cui somma è 13.',
  'help.ranks': 'L’asso vale 1, il fante 11 e la donna 12. Il re vale 13 e non va abbinato.',
  'help.stock':
    'Puoi usare anche le carte scoperte del mazzo e degli scarti. Tocca il mazzo coperto per pescare.',
  'help.scoring':
    'Ogni coppia o re vale 5 punti. Le file aggiungono 25, 50, 75, 100, 150, 250 e 500, dal basso in alto.',
  'tip.kings': 'Togli subito i re: sono solo d’intralcio.',
  'tip.pyramid': 'Abbina due carte della piramide prima di usare il mazzo.',
  'tip.even': 'Procedi alla pari sui due lati, per avere più carte libere.',
  'tip.count': 'Ogni valore ha solo quattro compagne. Tienine una per una carta in alto nella piramide.',
  'key.piles': 'Vai al mazzo o agli scarti',
  'key.enter': 'Scegli una carta di una coppia o rimuovi un re',
  'key.foundation': 'Rimuovi un re',
};
