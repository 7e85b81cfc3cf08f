// Dutch, model-translated.
import { sequence } from '../../shared/locales/nl.js';
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  ...sequence,
  game: 'Golf-patience',
  // UNTRANSLATED
  'game.short': 'Golf',
  // UNTRANSLATED
  'summary.wrap': 'Wraparound',
  wrap: 'Heer en aas zijn buren',
  'wrap.true': 'Ja',
  'wrap.false': 'Nee',
  'say.cleared': 'De kolom is weggespeeld.',
  'refusal.no-wrap': 'Heer en aas zijn in dit spel geen buren.',

  'lesson.up':
    'Je wint door de kolommen weg te spelen. Tik op de 10♠: die is één hoger dan de 9♣ op de aflegstapel.',
  'lesson.down':
    'Eén lager past ook, in elke soort. Alleen de laatste kaart van een kolom is vrij: tik op de 9♥.',
  'lesson.choice':
    'De 10♣ en de 8♠ passen allebei. Neem de 8♠, want die maakt een kaart vrij die daarna past.',
  'lesson.streak': 'Nu past de 7♥. Speel zo veel mogelijk kaarten voor je trekt.',
  'lesson.draw': 'Op de 7♥ past geen kaart. Tik op de stok om te trekken. Je gaat er maar één keer doorheen.',
  'lesson.king':
    'Hier zijn heer en aas geen buren, dus een heer kan alleen op een vrouw weg. Speel nu de K♥.',

  'share.invite': 'Kun jij dit potje Golf winnen?',
  'share.result': {
    one: 'Ik won dit potje Golf in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje Golf in {time} met {count} zetten. Kun jij het beter?',
  },

  'help.goal': 'Speel de zeven kolommen weg. Alleen de laatste kaart van elke kolom is vrij.',
  'help.play':
    'Tik op een vrije kaart die één hoger of lager is dan de bovenste van de aflegstapel, van elke soort.',
  'help.wrap': 'Heer en aas zijn ook buren.',
  'help.scoring':
    'Elke kaart die in de kolommen blijft is een punt; na winst is elke kaart in de stok een minpunt. Lager is beter.',
  'tip.ends':
    'Een heer kan alleen op een vrouw weg, en een aas alleen op een twee. Bewaar daar vrouwen en tweeën voor.',
  'tip.even': 'Houd de kolommen even lang, zodat je uit zeven kaarten kunt kiezen.',
};
