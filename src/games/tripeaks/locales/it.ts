// Italian, model-translated.
import { sequence } from '../../shared/locales/it.js';
import type { OwnTexts } from './en.js';

export const it: OwnTexts = {
  ...sequence,
  game: 'Solitario TriPeaks',
  'game.short': 'TriPeaks',
  'say.cleared': 'Hai eliminato un picco.',

  'lesson.up': 'Vinci eliminando i tre picchi. Tocca il 7♣: vale uno in più del 6♣ sugli scarti.',
  'lesson.down':
    'Va bene anche uno in meno, di qualsiasi seme. Tocca il 6♠. Ogni carta di fila dà più punti della precedente.',
  'lesson.choice':
    'Vanno bene entrambi i cinque. Prendi il 5♥: una carta coperta si gira quando non ha nulla sopra.',
  'lesson.draw': 'Nessuna carta va sul 5♥. Tocca il mazzo per pescare. C’è un solo giro.',
  'lesson.king': 'Asso e re sono consecutivi, quindi il K♣ va sull’A♦.',
  'lesson.ace': 'E l’A♥ va sul K♣. Gioca più carte che puoi prima di pescare ancora.',

  'share.invite': 'Riesci a vincere questa partita di TriPeaks?',
  'share.result': {
    one: 'Ho vinto questa partita di TriPeaks in {time} con {count} mossa. Sai fare di meglio?',
    many: 'Ho vinto questa partita di TriPeaks in {time} con {count} di mosse. Sai fare di meglio?',
    other: 'Ho vinto questa partita di TriPeaks in {time} con {count} mosse. Sai fare di meglio?',
  },

  'help.goal': 'Elimina i tre picchi. Una carta si gira quando non ha nulla sopra.',
  'help.play':
    'Tocca una carta che vale uno in più o in meno di quella in cima agli scarti, di qualsiasi seme. Re e asso vanno l’uno sull’altro.',
  'help.scoring':
    'Le carte di una serie valgono 100, 300, 500 e così via, finché non peschi. I tre picchi aggiungono 500, 1000 e 5000.',
  'tip.peaks': 'Lavora su tutti e tre i picchi: più carte libere danno serie più lunghe.',
  'key.piles': 'Vai agli scarti',
};
