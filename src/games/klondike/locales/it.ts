// Italian, model-translated.
import type { OwnTexts } from './en.js';

export const it: OwnTexts = {
  game: 'Solitario Klondike',
  // UNTRANSLATED
  'game.short': 'Klondike',
  // UNTRANSLATED
  'summary.draw': 'Draw {count}',
  // UNTRANSLATED
  'summary.noScore': 'No score',
  // UNTRANSLATED
  'summary.recycle': 'Redeal penalty',
  // UNTRANSLATED
  'summary.time': 'Timed',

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

  'advice.reveal': 'Sposta {moved} per girare una carta coperta.',
  'advice.reveal-biggest': 'Sposta {moved} per girare una carta nella colonna più alta.',
  'advice.foundation': 'Porta {moved} sulla sua base.',
  'advice.empty-column': 'Sposta {moved} per liberare una colonna per un re.',
  'advice.king': 'Sposta {moved} nello spazio vuoto per iniziare una nuova colonna.',
  'advice.build': 'Metti in gioco {moved}, per attaccarci altre carte.',
  'advice.keep': 'Per ora metti {moved} in colonna, per attaccarci altre carte.',
  'advice.free-card': 'Sposta {moved} per aprire la strada a {card}.',
  'advice.bring-back': 'Riprendi {moved} dalla base, per attaccarci altre carte.',
  'advice.draw-for': 'Pesca per arrivare a {card}.',
  'advice.recycle-for': 'Rigira gli scarti per arrivare a {card}.',

  'lesson.ace': 'Vinci portando tutte le carte sulle quattro basi. Ognuna parte da un asso: tocca l’A♠.',
  'lesson.two': 'Hai girato una carta coperta. Ogni base sale con un solo seme, quindi ora tocca al 2♠.',
  'lesson.build': 'Le colonne scendono alternando rosso e nero. Tocca l’8♣ nero, o trascinalo sul 9♥ rosso.',
  'lesson.twins': 'Entrambi i sette rossi vanno sull’8♣. Sposta il 7♦, perché ha sotto più carte coperte.',
  'lesson.run': 'Una carta porta con sé quelle che ha sopra. Sposta il 9♥ e le sue carte sul 10♠.',
  'lesson.king': 'Solo un re può occupare una colonna vuota. Mettici il K♣: una donna rossa lo aspetta.',
  'lesson.queen': 'Ora la Q♦ ha un posto, e spostandola scopri un’altra carta.',
  'lesson.draw': 'Sul tavolo non ci sono più mosse. Tocca il mazzo per pescare una carta.',
  'lesson.waste': 'Puoi giocare la carta in cima agli scarti. Il J♠ va sulla Q♦.',
  'lesson.uncover': 'Così c’è posto per il 10♦. È girando le carte coperte che si vince.',
  'lesson.again': 'Pesca ancora. Quando il mazzo finisce, tocca il suo spazio per rigirare gli scarti.',
  'lesson.home':
    'Porta subito gli assi e i due sulle basi. Le carte più alte spesso sono più utili nelle colonne.',

  draw: 'Carte pescate',
  scoring: 'Punteggio',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Las Vegas',
  'scoring.time-and-moves': 'Tempo, mosse',
  'scoring.none': 'Nessuno',
  'passes.usual': 'Predefiniti',
  // UNTRANSLATED
  penalties: 'Penalties',
  // UNTRANSLATED
  'penalties.none': 'None',
  // UNTRANSLATED
  'penalties.time': 'Time',
  // UNTRANSLATED
  'penalties.recycle': 'Redeals',
  // UNTRANSLATED
  'penalties.recycle-time': 'Time and redeals',
  // UNTRANSLATED
  cumulative: 'Carry my balance from deal to deal',

  'share.invite': 'Riesci a vincere questa partita di Klondike?',
  'share.result': {
    one: 'Ho vinto questa partita di Klondike in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di Klondike in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di Klondike in {time} con {count} mosse. Sai fare di meglio?',
  },

  'help.goal': 'Porta tutte le carte sulle basi, per seme, dall’asso al re.',
  'help.columns':
    'Forma le colonne in ordine decrescente, a colori alterni. Una carta si sposta con quelle che ha sopra. Solo un re occupa una colonna vuota.',
  'help.stock1': 'Tocca il mazzo per pescare una carta. Puoi giocare la carta in cima agli scarti.',
  'help.stock3': 'Tocca il mazzo per pescare tre carte. Puoi giocare solo la carta in cima agli scarti.',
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
  'help.biggest': 'Insisti sulla colonna con più carte coperte: è la più lunga da svuotare.',
  'help.twins': 'Se puoi spostare due carte equivalenti, scegli quella che libera una carta coperta.',
  'help.rush': 'Gli assi e i due possono salire subito, ma non avere fretta con le altre carte.',
  'help.kings': 'Scegli il re in base alle donne in attesa: su un re rosso va una donna nera.',
  'help.look': 'Se i giri non costano nulla, scorri prima il mazzo per sapere cosa ti aspetta.',
  'help.tableFirst':
    'Gioca le carte del tavolo prima di quelle del mazzo, che non liberano nessuna carta coperta.',
  'help.explore': 'Esplora con Annulla: prova una mossa, guarda cosa scopre e torna indietro.',
  'help.shift':
    'Pescando 3 carte alla volta, ogni carta giocata fa slittare le successive: il giro dopo ne mostra di nuove.',
};
