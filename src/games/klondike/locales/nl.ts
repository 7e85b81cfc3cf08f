// Dutch, model-translated.
import type { OwnTexts } from './texts.js';

export const nl: OwnTexts = {
  game: 'Klondike-patience',

  'refusal.one-at-a-time': 'Er kan maar één kaart tegelijk naar een basisstapel.',
  'refusal.needs-king': 'Alleen een heer mag in een lege kolom.',
  'refusal.column-order': 'Een kaart past op de eerstvolgende hogere waarde, rood op zwart of zwart op rood.',
  'refusal.foundation-order': 'Een basisstapel loopt op vanaf de aas.',

  'hint.reveal': 'Zo draai je een dichte kaart om.',
  'hint.reveal-biggest': 'Zo verklein je de grootste stapel dichte kaarten.',
  'hint.foundation': 'Deze kaart kan naar de basisstapel.',
  'hint.empty-column': 'Zo maak je een kolom vrij voor een heer.',
  'hint.king': 'Er ligt een heer klaar voor de lege plek.',
  'hint.build': 'Zo komt een kaart van de aflegstapel in het spel.',
  'hint.keep': 'Houd deze kaart in een kolom, zodat er andere op kunnen.',
  'hint.free-card': 'Zo maak je de weg vrij voor {card}.',
  'hint.bring-back': 'Haal deze kaart terug om erop te bouwen.',
  'hint.draw-for': 'Trek om bij {card} te komen.',
  'hint.recycle-for': 'Draai de aflegstapel om, zodat je bij {card} komt.',
  'hint.draw': 'Trek om te zien wat er in de stok zit.',

  autoMove: 'Automatische zetten',
  'autoMove.finish': 'Aan het eind',
  'autoMove.off': 'Uit',
  'autoMove.aces': 'Azen',
  'autoMove.safe': 'Veilige kaarten',
  draw: 'Kaarten per keer',
  scoring: 'Puntentelling',
  'scoring.standard': 'Standaard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Tijd en zetten',
  'scoring.none': 'Geen',
  passes: 'Rondes door de stok',
  'passes.usual': 'Standaard',
  'passes.unlimited': 'Onbeperkt',

  'share.invite': 'Kun jij dit potje Klondike winnen?',
  'share.result': {
    one: 'Ik won dit potje Klondike in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje Klondike in {time} met {count} zetten. Kun jij het beter?',
  },

  'help.goal': 'Breng alle kaarten naar de basisstapels, per soort van aas tot heer.',
  'help.columns':
    'Bouw de kolommen aflopend, om en om rood en zwart. Een kaart neemt de kaarten erop mee. Alleen een heer mag in een lege kolom.',
  'help.standard':
    'Je krijgt 10 punten voor een kaart naar een basisstapel, en 5 voor een kaart die je omdraait of van de aflegstapel naar een kolom speelt. Een kaart terughalen kost 15.',
  'help.vegas': 'Een spel kost 52, en elke kaart op de basisstapels levert 5 op.',
  'help.recycle1': 'De aflegstapel omdraaien kost 100.',
  'help.recycle3': 'Vanaf de vijfde ronde kost het omdraaien van de aflegstapel 20.',
  'help.time': 'Elke tien seconden kosten 2, en snel winnen levert een bonus op.',
  'help.tip1': 'Draai eerst dichte kaarten om, te beginnen bij de grootste stapel.',
  'help.tip2': 'Maak een kolom alleen leeg als er een heer op wacht.',
  'help.tip3':
    'Leg middelhoge kaarten niet te snel op de basisstapels: je kunt ze nog nodig hebben om op te bouwen.',
};
