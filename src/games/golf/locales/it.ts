// Italian, model-translated.
import { sequence } from '../../shared/locales/it.js';
import type { OwnTexts } from './en.js';

export const it: OwnTexts = {
  ...sequence,
  game: 'Solitario Golf',
  'game.short': 'Golf',
  'summary.wrap': 'Asso su re',
  wrap: 'Re e asso sono consecutivi',
  'wrap.true': 'Sì',
  'wrap.false': 'No',
  'say.cleared': 'Hai svuotato la colonna.',
  'refusal.no-wrap': 'In questa partita re e asso non vanno l’uno sull’altro.',

  'lesson.up': 'Vinci svuotando le colonne. Tocca il 10♠: vale uno in più del 9♣ sugli scarti.',
  'lesson.down':
    'Va bene anche uno in meno, di qualsiasi seme. Solo l’ultima carta di una colonna è libera: tocca il 9♥.',
  'lesson.choice':
    'Vanno bene sia il 10♣ sia l’8♠. Prendi l’8♠, perché libera una carta da giocare subito dopo.',
  'lesson.streak': 'Ora va bene il 7♥. Gioca più carte che puoi prima di pescare.',
  'lesson.draw': 'Nessuna carta va sul 7♥. Tocca il mazzo per pescare. C’è un solo giro.',
  'lesson.king': 'Qui re e asso non sono consecutivi, quindi un re va solo su una donna. Gioca ora il K♥.',

  'share.invite': 'Riesci a vincere questa partita di Golf?',
  'share.result': {
    one: 'Ho vinto questa partita di Golf in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di Golf in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di Golf in {time} con {count} mosse. Sai fare di meglio?',
  },

  'help.goal': 'Svuota le sette colonne. Puoi giocare solo l’ultima carta di ognuna.',
  'help.play':
    'Tocca una carta libera che vale uno in più o in meno di quella in cima agli scarti, di qualsiasi seme.',
  'help.wrap': 'Anche re e asso vanno l’uno sull’altro.',
  'help.scoring':
    'Ogni carta rimasta nelle colonne vale un punto; se vinci, ogni carta rimasta nel mazzo ne toglie uno. Meno punti fai, meglio è.',
  'tip.ends': 'Un re va solo su una donna, e un asso solo su un due. Conserva per loro le donne e i due.',
  'tip.even': 'Tieni le colonne alla pari, per avere sette carte tra cui scegliere.',
};
