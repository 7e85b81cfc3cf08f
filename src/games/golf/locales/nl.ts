// Dutch, model-translated.
import { sequence } from '../../shared/locales/nl.js';
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  ...sequence,
  game: 'Golf-patience',
  'game.short': 'Golf',
  'summary.wrap': 'Aas op heer',
  wrap: 'Doortellen van heer naar aas',
  'wrap.true': 'Ja',
  'wrap.false': 'Nee',
  'say.cleared': 'Kolom weggespeeld.',
  'refusal.no-wrap': 'Heer en aas passen in dit spel niet op elkaar.',

  'lesson.up':
    'Je wint door de kolommen weg te spelen. Tik op de 10♠: die is één hoger dan de 9♣ op de aflegstapel.',
  'lesson.down':
    'Eén lager past ook, in elke soort. Alleen de laatste kaart van een kolom is vrij: tik op de 9♥.',
  'lesson.choice':
    'De 10♣ en de 8♠ passen allebei. Neem de 8♠, want die maakt een kaart vrij die daarna past.',
  'lesson.streak': 'Nu past de 7♥. Speel zo veel mogelijk kaarten voor je trekt.',
  'lesson.draw': 'Op de 7♥ past geen kaart. Tik op de stok om te trekken. Je gaat er maar één keer doorheen.',
  'lesson.king':
    'Hier tel je niet door van heer naar aas, dus een heer past alleen op een vrouw. Speel nu de K♥.',

  'share.invite': 'Kun jij dit potje Golf winnen?',
  'share.result': {
    one: 'Ik won dit potje Golf in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje Golf in {time} met {count} zetten. Kun jij het beter?',
  },

  'help.goal': 'Speel de zeven kolommen weg. Je mag alleen de laatste kaart van elke kolom spelen.',
  'help.play':
    'Tik op een vrije kaart die één hoger of lager is dan de bovenste van de aflegstapel, van elke soort.',
  'help.wrap': 'Heer en aas passen ook op elkaar.',
  'help.scoring':
    'Elke kaart die in de kolommen blijft is een punt; na winst is elke kaart in de stok een minpunt. Lager is beter.',
  'tip.ends':
    'Een heer past alleen op een vrouw, en een aas alleen op een twee. Bewaar daar vrouwen en tweeën voor.',
  'tip.even': 'Houd de kolommen even lang, zodat je uit zeven kaarten kunt kiezen.',
};
