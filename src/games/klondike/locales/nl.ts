// Dutch, model-translated.
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  game: 'Klondike-patience',
  'game.short': 'Klondike',
  'summary.draw': 'Trek {count}',
  'summary.noScore': 'Geen score',
  'summary.recycle': 'Aftrek per ronde',
  'summary.time': 'Op tijd',

  'refusal.one-at-a-time': 'Er kan maar één kaart tegelijk naar een basisstapel.',
  'refusal.needs-king': 'Alleen een heer mag in een lege kolom.',
  'refusal.column-order': 'Bouw de kolommen aflopend, om en om rood en zwart.',
  'refusal.foundation-order': 'Bouw elke basisstapel oplopend in één soort, vanaf de aas.',

  'hint.reveal': 'Zo draai je een dichte kaart om.',
  'hint.reveal-biggest': 'Zo verklein je de grootste stapel dichte kaarten.',
  'hint.foundation': 'Deze kaart kan naar de basisstapel.',
  'hint.empty-column': 'Zo maak je een kolom vrij voor een heer.',
  'hint.king': 'Er kan een heer in de lege kolom.',
  'hint.build': 'Zo komt er een kaart in het spel waarop je kunt bouwen.',
  'hint.keep': 'Houd deze kaart in een kolom, zodat er andere op kunnen.',
  'hint.free-card': 'Zo maak je de weg vrij voor {card}.',
  'hint.bring-back': 'Haal deze kaart terug om erop te bouwen.',
  'hint.draw-for': 'Trek om bij {card} te komen.',
  'hint.recycle-for': 'Draai de aflegstapel om, zodat je bij {card} komt.',
  'hint.draw': 'Trek om te zien wat er in de stok zit.',

  'advice.reveal': 'Verplaats {moved} om een dichte kaart om te draaien.',
  'advice.reveal-biggest': 'Verplaats {moved} om een kaart in je grootste kolom om te draaien.',
  'advice.foundation': 'Leg {moved} op de basisstapel.',
  'advice.empty-column': 'Verplaats {moved} om een kolom vrij te maken voor een heer.',
  'advice.king': 'Leg {moved} in de lege kolom.',
  'advice.build': 'Breng {moved} in het spel om erop te bouwen.',
  'advice.keep': 'Leg {moved} voorlopig in een kolom om erop te bouwen.',
  'advice.free-card': 'Verplaats {moved} om de weg vrij te maken voor {card}.',
  'advice.bring-back': 'Haal {moved} terug van de basisstapel om erop te bouwen.',
  'advice.draw-for': 'Trek om bij {card} te komen.',
  'advice.recycle-for': 'Draai de aflegstapel om, zodat je bij {card} komt.',

  'lesson.ace':
    'Je wint door alle kaarten op de vier basisstapels te leggen. Elke stapel begint met een aas: tik op A♠.',
  'lesson.two':
    'Zo is een dichte kaart omgedraaid. Een basisstapel loopt op in één soort, dus nu volgt de 2♠.',
  'lesson.build':
    'Kolommen lopen af, om en om rood en zwart. Tik op de zwarte 8♣, of sleep die naar de rode 9♥.',
  'lesson.twins':
    'Beide rode zevens passen op de 8♣. Verplaats de 7♦, want daar liggen de meeste dichte kaarten onder.',
  'lesson.run': 'Je kunt een hele reeks in één keer verplaatsen. Leg de 9♥ met alles erop op de 10♠.',
  'lesson.king':
    'Alleen een heer mag in een lege kolom. Leg de K♣ daar neer om plek te maken voor de rode vrouw.',
  'lesson.queen': 'Nu is er plek voor de Q♦, en met die zet draai je weer een kaart om.',
  'lesson.draw': 'Op tafel is geen zet meer mogelijk. Tik op de stok om een kaart te trekken.',
  'lesson.waste': 'De bovenste kaart van de aflegstapel mag je spelen. De J♠ past op de Q♦.',
  'lesson.uncover': 'Zo is er plek voor de 10♦. Dichte kaarten omdraaien is de sleutel tot de winst.',
  'lesson.again': 'Trek nog eens. Is de stok op, tik dan op die plek om de aflegstapel om te draaien.',
  'lesson.home':
    'Leg azen en tweeën meteen op de basisstapels. Hogere kaarten zijn vaak nuttiger in de kolommen.',

  draw: 'Kaarten per keer',
  scoring: 'Puntentelling',
  'scoring.standard': 'Standaard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Tijd en zetten',
  'scoring.none': 'Geen',
  'passes.usual': 'Standaard',
  penalties: 'Puntenaftrek',
  'penalties.none': 'Geen',
  'penalties.time': 'Tijd',
  'penalties.recycle': 'Rondes',
  'penalties.recycle-time': 'Tijd en rondes',
  cumulative: 'Saldo meenemen naar het volgende spel',

  'share.invite': 'Kun jij dit potje Klondike winnen?',
  'share.result': {
    one: 'Ik won dit potje Klondike in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje Klondike in {time} met {count} zetten. Kun jij het beter?',
  },

  'help.goal': 'Breng alle kaarten naar de basisstapels, per soort van aas tot heer.',
  'help.columns':
    'Bouw de kolommen aflopend, om en om rood en zwart. Je kunt een hele reeks in één keer verplaatsen. Alleen een heer mag in een lege kolom.',
  'help.stock1':
    'Tik op de stok om een kaart te trekken. De bovenste kaart van de aflegstapel mag je spelen.',
  'help.stock3':
    'Tik op de stok om drie kaarten te trekken. Alleen de bovenste kaart van de aflegstapel mag je spelen.',
  'help.standard':
    'Je krijgt 10 punten voor een kaart naar een basisstapel, en 5 voor een kaart die je omdraait of van de aflegstapel naar een kolom speelt. Een kaart terughalen kost 15.',
  'help.vegas': 'Elk spel kost $52, en elke kaart op de basisstapels levert $5 op.',
  'help.recycle1': 'De aflegstapel omdraaien kost 100 punten.',
  'help.recycle3': 'Vanaf de vijfde ronde kost het omdraaien van de aflegstapel 20 punten.',
  'help.time': 'Elke tien seconden verlies je 2 punten, en snel winnen levert een bonus op.',
  'help.tip1': 'Draai eerst dichte kaarten om, te beginnen bij de grootste stapel.',
  'help.tip2': 'Maak een kolom alleen leeg als er een heer op wacht.',
  'help.tip3':
    'Leg middelhoge kaarten niet te snel op de basisstapels: je kunt ze nog nodig hebben om op te bouwen.',
  'help.biggest': 'Die kolom leegspelen duurt het langst.',
  'help.twins': 'Kun je kiezen uit twee gelijke kaarten, neem dan de kaart die een dichte kaart vrijmaakt.',
  'help.rush': 'Azen en tweeën kunnen meteen naar de basisstapels, maar haast je niet met de rest.',
  'help.kings': 'Kijk naar je vrouwen voor je een heer kiest: een rode heer heeft een zwarte vrouw nodig.',
  'help.look': 'Zijn de rondes onbeperkt en gratis, blader dan één keer door de stok om te zien wat er komt.',
  'help.tableFirst':
    'Speel eerst op tafel en dan pas van de stok. Een kaart uit de stok maakt geen dichte kaart vrij.',
  'help.explore': 'Verken met Terug: probeer een zet, kijk wat er open komt en neem de zet terug.',
  'help.shift':
    'Bij 3 kaarten per keer schuift de rest op met elke kaart die je speelt, dus de volgende ronde toont nieuwe.',
};
