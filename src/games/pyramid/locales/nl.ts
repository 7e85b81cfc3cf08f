// Dutch, model-translated.
import { quick } from '../../shared/locales/nl.js';
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  ...quick,
  game: 'Pyramid-patience',
  'game.short': 'Pyramid',
  'pile.removed': 'weggespeelde kaarten',
  'say.remove': '{cards} wegspelen.',
  'say.removed': '{cards} weggespeeld.',
  'say.stock': 'Op de stok ligt {card}.',
  'say.cleared': 'Rij weggespeeld.',
  'refusal.not-thirteen': 'Maak paren die samen 13 zijn. Heren speel je los weg.',

  'hint.king': 'Een heer heeft geen partner nodig.',
  'hint.pair': 'Samen zijn ze 13.',
  'hint.free-card': 'Zo komt {card} vrij.',
  'hint.draw-for': 'Trek om bij {card} te komen.',
  'hint.recycle-for': 'Draai de aflegstapel om, zodat je bij {card} komt.',
  'hint.draw': 'Trek om te zien wat er in de stok zit.',

  'lesson.pair':
    'Je wint door de piramide weg te spelen. Kaarten gaan in paren die samen 13 zijn: tik op de 6♣ en dan op de 7♠.',
  'lesson.king': 'Een heer telt voor 13 en heeft dus geen partner nodig. Tik op de K♣.',
  'lesson.free':
    'Een kaart is vrij zodra er niets op ligt. Een vrouw telt voor 12 en een aas voor 1: combineer Q♦ met A♥.',
  'lesson.stock':
    'Je mag ook de open kaart van de stok gebruiken. Een boer telt voor 11: combineer de J♣ met de 2♣.',
  'lesson.draw': 'Er is geen paar meer. Tik op de dichte stok om de 8♣ op de aflegstapel te leggen.',
  'lesson.waste': 'De bovenste kaart van de aflegstapel mag je nog gebruiken. Combineer de 8♣ met de 5♠.',

  'share.invite': 'Kun jij dit potje Pyramid winnen?',
  'share.result': {
    one: 'Ik won dit potje Pyramid in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje Pyramid in {time} met {count} zetten. Kun jij het beter?',
  },
  'goal.cards': {
    one: 'Speel {count} kaart van de piramide weg.',
    other: 'Speel {count} kaarten van de piramide weg.',
  },
  'goal.rank': 'Speel elke {rank} van de piramide weg.',

  'help.goal': 'Speel de piramide weg met paren van vrije kaarten die samen 13 zijn.',
  'help.ranks':
    'Een aas telt voor 1, een boer voor 11 en een vrouw voor 12. Een heer telt voor 13 en heeft geen partner nodig.',
  'help.stock':
    'Je mag ook de open kaarten van de stok en de aflegstapel gebruiken. Tik op de dichte stok om te trekken.',
  'help.scoring':
    'Elk paar en elke heer levert 5 punten op. De rijen geven van onder naar boven 25, 50, 75, 100, 150, 250 en 500 extra.',
  'tip.kings': 'Speel heren meteen weg: ze liggen alleen maar in de weg.',
  'tip.pyramid': 'Maak paren in de piramide voor je de stok gebruikt.',
  'tip.even': 'Speel beide kanten gelijkmatig weg, zodat er meer kaarten vrij zijn.',
  'tip.count': 'Elke waarde heeft maar vier partners. Bewaar er een voor een kaart hoog in de piramide.',
  'key.piles': 'Naar de stok of de aflegstapel springen',
  'key.enter': 'Een kaart van een paar kiezen of een heer wegspelen',
  'key.foundation': 'Een heer wegspelen',
};
