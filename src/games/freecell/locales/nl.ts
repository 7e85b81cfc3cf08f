// Dutch, model-translated.
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  game: 'FreeCell-patience',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} cel', other: '{count} cellen' },
  cells: 'Vrije cellen',
  stockSide: 'Vrije cellen',
  stockRow: 'Cellen en basisstapels',
  'pile.cell': 'vrije cel {number}',
  'say.cell': '{card} naar vrije cel {number}.',
  'say.bared': 'Nu vrij: {card}.',
  'say.emptied': 'Kolom {number} is leeg.',
  'say.cells': 'Vrije cellen: {count}.',
  'refusal.not-a-run': 'Je kunt alleen een reeks verplaatsen die afloopt, om en om rood en zwart.',
  'refusal.too-long': {
    one: 'Daar kan maar {count} kaart heen, geen {length}. Vrije cellen: {cells}. Andere lege kolommen: {columns}.',
    other:
      'Daar kunnen maar {count} kaarten heen, geen {length}. Vrije cellen: {cells}. Andere lege kolommen: {columns}.',
  },
  'refusal.one-at-a-time': 'Er kan maar één kaart tegelijk naar een cel of basisstapel.',
  'refusal.cell-full': 'In een cel past maar één kaart.',
  'refusal.cell-to-cell': 'Deze kaart ligt al in een cel.',
  'refusal.stays-home': 'Je kunt geen kaarten terughalen van de basisstapels.',
  'refusal.column-order': 'Bouw de kolommen aflopend, om en om rood en zwart.',
  'refusal.foundation-order': 'Bouw elke basisstapel oplopend in één soort, vanaf de aas.',

  'hint.foundation': 'Zo ben je een kaart dichter bij de winst.',
  'hint.make-way': 'Zo maak je de weg vrij voor {card}.',
  'hint.empty-column': 'Zo maak je een kolom vrij en kun je langere reeksen verplaatsen.',
  'hint.free-cell': 'Zo maak je een cel vrij.',
  'hint.build': 'Zo leg je de kaarten op volgorde.',

  'lesson.ace':
    'Je wint door alle kaarten op de vier basisstapels te leggen. Elke stapel begint met een aas: tik op A♠.',
  'lesson.two': 'Een basisstapel loopt op in één soort, dus nu volgt de 2♠.',
  'lesson.build':
    'Kolommen lopen af, om en om rood en zwart. Tik op de zwarte 8♣, of sleep die naar de rode 9♥.',
  'lesson.cell': 'De K♦ ligt de 7♦ in de weg. Leg hem in een vrije cel: daarin past één kaart naar keuze.',
  'lesson.freed': 'Nu is de 7♦ vrij, en die past op de 8♣.',
  'lesson.run':
    'Met drie vrije cellen verplaats je tot vier kaarten tegelijk. Leg de 6♠ met alles erop op de 7♦.',
  'lesson.column': 'Elke kaart mag in een lege kolom. Leg de K♦ daar neer, dan is zijn cel weer vrij.',
  'lesson.dig': 'Maak de azen vroeg vrij. De Q♠ bedekt er een en past op de K♦.',
  'lesson.home':
    'Leg A♥ op de basisstapel. Houd cellen en kolommen liefst vrij: dan verplaats je langere reeksen.',

  'share.invite': 'Kun jij dit potje FreeCell winnen?',
  'share.result': {
    one: 'Ik won dit potje FreeCell in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje FreeCell in {time} met {count} zetten. Kun jij het beter?',
  },

  'help.goal': 'Breng alle kaarten naar de basisstapels, per soort van aas tot heer. Terugnemen kan niet.',
  'help.columns': 'Bouw de kolommen aflopend, om en om rood en zwart. Elke kaart mag in een lege kolom.',
  'help.cells': 'Een vrije cel bewaart één kaart naar keuze, tot je er een plek voor hebt.',
  'help.runs':
    'Je kunt een reeks verplaatsen met hooguit één kaart meer dan er vrije cellen zijn. Elke andere lege kolom verdubbelt dat.',
  'help.scoring': 'Er is geen score: speel voor de minste zetten of de beste tijd.',
  'tip.plan': 'Alle kaarten liggen open, dus denk vooruit. Met vier cellen is bijna elk potje te winnen.',
  'tip.aces': 'Maak eerst de azen en tweeën vrij, vooral als ze diep liggen.',
  'tip.cells': 'Bedenk voor je een cel vult hoe de kaart er weer uit komt.',
  'tip.columns': 'Een lege kolom is meer waard dan een cel. Vul die met een hoge kaart of een lange reeks.',
  'tip.even': 'Houd de basisstapels gelijk: op een kaart die vroeg weggaat, kun je niet meer bouwen.',
  'key.piles': 'Naar een kolom of de vrije cellen springen',
  'key.cell': 'Naar een vrije cel spelen',
};
