// Dutch, model-translated.
import { sequence } from '../../shared/locales/nl.js';
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  ...sequence,
  game: 'TriPeaks-patience',
  'game.short': 'TriPeaks',
  'say.cleared': 'Piek weggespeeld.',

  'lesson.up':
    'Je wint door de drie pieken weg te spelen. Tik op de 7♣: die is één hoger dan de 6♣ op de aflegstapel.',
  'lesson.down':
    'Eén lager past ook, in elke soort. Tik op de 6♠. Elke kaart op rij levert meer op dan de vorige.',
  'lesson.choice': 'Beide vijven passen. Neem de 5♥: een dichte kaart draait om zodra er niets op ligt.',
  'lesson.draw': 'Op de 5♥ past geen kaart. Tik op de stok om te trekken. Je gaat er maar één keer doorheen.',
  'lesson.king': 'Je telt door van aas naar heer, dus K♣ past op A♦.',
  'lesson.ace': 'En A♥ past op K♣. Speel zo veel mogelijk kaarten voor je weer trekt.',

  'share.invite': 'Kun jij dit potje TriPeaks winnen?',
  'share.result': {
    one: 'Ik won dit potje TriPeaks in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje TriPeaks in {time} met {count} zetten. Kun jij het beter?',
  },

  'help.goal': 'Speel de drie pieken weg. Een kaart draait om zodra er niets op ligt.',
  'help.play':
    'Tik op een kaart die één hoger of lager is dan de bovenste van de aflegstapel, ongeacht de soort. Heer en aas passen op elkaar.',
  'help.scoring':
    'De kaarten van een reeks leveren 100, 300, 500 enzovoort op, tot je trekt. De drie pieken geven 500, 1000 en 5000 extra.',
  'tip.peaks': 'Werk aan alle drie de pieken: meer vrije kaarten geven langere reeksen.',
  'key.piles': 'Naar de aflegstapel springen',
};
