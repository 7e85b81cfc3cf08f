// Dutch, model-translated.
import type { OwnTexts } from './en.js';

export const nl: OwnTexts = {
  game: 'Spider-patience',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} soort', other: '{count} soorten' },
  suits: 'Soorten',
  stockRow: 'Stok en voltooide reeksen',
  'stats.chart': 'Voltooide reeksen in recente spellen',
  'pile.run': 'voltooide reeks {number}',
  'say.deal': 'Op elke kolom een kaart delen.',
  'say.row': 'Gedeeld: {cards}.',
  'say.deals': 'Deelbeurten over: {count}.',
  'say.bared': 'Nu vrij: {card}.',
  'say.emptied': 'Kolom {number} is leeg.',
  'say.finished': 'Reeks voltooid.',
  'say.runs': 'Voltooide reeksen: {count} van de acht.',
  'refusal.not-a-run': 'Je kunt alleen een reeks verplaatsen die afloopt in één soort.',
  'refusal.column-order': 'Bouw de kolommen aflopend, telkens één lager. De soort maakt niet uit.',
  'refusal.stock-empty': 'De stok is leeg.',
  'refusal.empty-column': 'Vul alle lege kolommen voor je deelt.',

  'hint.complete': 'Zo voltooi je een reeks.',
  'hint.reveal': 'Zo draai je een dichte kaart om.',
  'hint.join': 'Zo verleng je een reeks in één soort.',
  'hint.empty-column': 'Zo maak je een kolom vrij.',
  'hint.make-way': 'Zo maak je de weg vrij voor {card}.',
  'hint.build': 'Zo leg je de kaarten op volgorde.',
  'hint.fill': 'Zo vul je de lege kolom, zodat je kunt delen.',
  'hint.deal': 'Het is tijd voor nieuwe kaarten.',

  'lesson.build': 'Kolommen lopen af, ongeacht de soort. Tik op de 5♥, of sleep die naar de 6♠.',
  'lesson.suit': 'Zo is een dichte kaart omgedraaid. Bouwen in één soort is het best: leg de 4♥ op de 5♥.',
  'lesson.uncover': 'Dichte kaarten omdraaien is de sleutel tot de winst. Leg de Q♠ op de K♠.',
  'lesson.run': 'Alleen kaarten van één soort gaan samen. Leg de 5♥ en de 4♥ op de 6♥; de 6♠ blijft liggen.',
  'lesson.longer': 'Nu gaan drie harten samen. Leg de 6♥ met alles erop op de 7♥.',
  'lesson.empty': 'De J♠ is de laatste kaart van de kolom. Leg hem op de Q♠ om de kolom leeg te maken.',
  'lesson.fill': 'Elke kaart mag in een lege kolom. Leg de K♥ daar neer om de kaart eronder om te draaien.',
  'lesson.deal': 'Er is geen nuttige zet meer. Tik op de stok om op elke kolom een kaart te delen.',
  'lesson.goal':
    'Leg de 9♠ op de 10♠. Een reeks van heer tot aas in één soort gaat van tafel, en met acht win je.',

  'share.invite': 'Kun jij dit potje Spider winnen?',
  'share.result': {
    one: 'Ik won dit potje Spider in {time} met {count} zet. Kun jij het beter?',
    other: 'Ik won dit potje Spider in {time} met {count} zetten. Kun jij het beter?',
  },
  'goal.cards': {
    one: 'Speel {count} kaart weg met een volle reeks.',
    other: 'Speel {count} kaarten weg met volle reeksen.',
  },
  'goal.rank': 'Speel elke {rank} weg met volle reeksen.',

  'help.goal':
    'Bouw een reeks van heer tot aas in één soort, dan gaat die van tafel. Met acht reeksen win je.',
  'help.columns':
    'Bouw de kolommen aflopend, telkens één lager, ongeacht de soort. Elke kaart mag in een lege kolom.',
  'help.runs': 'Een reeks in één soort verplaats je als geheel. Kaarten die vastliggen zijn gedimd.',
  'help.stock': 'Tik op de stok om op elke kolom een kaart te delen. Er mag dan geen kolom leeg zijn.',
  'help.scoring': 'Je begint met 500 punten. Elke zet kost 1 en elke voltooide reeks levert 100 op.',
  'tip.reveal': 'Draai dichte kaarten vroeg om, vooral in de kortste kolommen.',
  'tip.column': 'Een lege kolom is je beste hulpmiddel. Sorteer er kaarten mee voor je die definitief vult.',
  'tip.suit': 'Bouw waar het kan in één soort, en beperk gemengde kaarten tot een paar kolommen.',
  'tip.high': 'Bouw eerst op hoge kaarten. Op een aas past niets.',
  'tip.deal': 'Ruim op voor je deelt: de nieuwe kaarten bedekken elke kolom.',
  'key.piles': 'Naar een kolom springen',
  'key.draw': 'Delen',
};
