// Italian, model-translated.
import type { OwnTexts } from './texts.js';

export const it: OwnTexts = {
  game: 'Solitario Klondike',

  'refusal.one-at-a-time': 'Sulla base va una sola carta alla volta.',
  'refusal.needs-king': 'Solo un re può occupare una colonna vuota.',
  'refusal.column-order': 'Una carta va su quella di valore subito superiore e di colore opposto.',
  'refusal.foundation-order': 'Una base sale in ordine a partire dall’asso.',

  'hint.reveal': 'Così scopri una carta coperta.',
  'hint.reveal-biggest': 'Così riduci la pila più alta di carte coperte.',
  'hint.foundation': 'Questa carta può andare sulla sua base.',
  'hint.empty-column': 'Così liberi una colonna per un re.',
  'hint.king': 'C’è un re pronto per lo spazio vuoto.',
  'hint.build': 'Così metti in gioco una carta degli scarti.',
  'hint.keep': 'Tieni questa carta in colonna, per attaccarne altre.',
  'hint.free-card': 'Così apri la strada a questa carta: {card}.',
  'hint.bring-back': 'Riprendi questa carta, per attaccarne altre.',
  'hint.draw-for': 'Pesca per arrivare a questa carta: {card}.',
  'hint.recycle-for': 'Rigira gli scarti per arrivare a questa carta: {card}.',
  'hint.draw': 'Pesca per vedere cosa c’è nel mazzo.',

  autoMove: 'Mosse automatiche',
  'autoMove.finish': 'Solo alla fine',
  'autoMove.off': 'Nessuna',
  'autoMove.aces': 'Assi',
  'autoMove.safe': 'Carte sicure',
  draw: 'Carte pescate',
  scoring: 'Punteggio',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Las Vegas',
  'scoring.time-and-moves': 'Tempo, mosse',
  'scoring.none': 'Nessuno',
  passes: 'Giri del mazzo',
  'passes.usual': 'Predefiniti',
  'passes.unlimited': 'Illimitati',

  'share.invite': 'Riesci a vincere questa partita di Klondike?',
  'share.result': {
    one: 'Ho vinto questa partita di Klondike in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di Klondike in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di Klondike in {time} con {count} mosse. Sai fare di meglio?',
  },

  'help.goal': 'Porta tutte le carte sulle basi, per seme, dall’asso al re.',
  'help.columns':
    'Forma le colonne in ordine decrescente, a colori alterni. Una carta si sposta con quelle che ha sopra. Solo un re occupa una colonna vuota.',
  'help.standard':
    'Guadagni 10 punti per una carta su una base, e 5 per una carta scoperta o passata dagli scarti a una colonna. Riprenderne una costa 15.',
  'help.vegas': 'Una partita costa 52, e ogni carta sulle basi rende 5.',
  'help.recycle1': 'Rigirare gli scarti costa 100.',
  'help.recycle3': 'Dal quinto giro, rigirare gli scarti costa 20.',
  'help.time': 'Ogni dieci secondi perdi 2 punti, e una vittoria rapida dà un bonus.',
  'help.tip1': 'Gira prima le carte coperte, a partire dalla pila più alta.',
  'help.tip2': 'Svuota una colonna solo se c’è un re che la aspetta.',
  'help.tip3':
    'Non portare troppo presto le carte medie sulle basi: potrebbero servirti per attaccarne altre.',
};
