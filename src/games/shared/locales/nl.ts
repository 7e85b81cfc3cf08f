// Dutch, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Weggespeelde kaarten in recente spellen',
  'pile.place': 'rij {row}, plaats {number}',
  'say.free': 'Vrije kaarten: {cards}.',
  'say.freed': 'Nu vrij: {cards}.',
  'refusal.covered': 'Deze kaart is nog bedekt.',
  'key.arrows': 'Naar een andere vrije kaart',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} naar de aflegstapel.',
  'say.streak': 'Kaarten op rij: {count}.',
  'refusal.not-neighbours': 'Een kaart past op de aflegstapel als die één hoger of lager is.',
  'refusal.stock-empty': 'De stok is leeg.',

  'hint.streak': 'Daarna past {card}.',
  'hint.uncover': 'Zo komt er nog een kaart vrij.',
  'hint.play': 'Dat is weer een kaart minder.',
  'hint.draw': 'Trek een kaart: geen vrije kaart past.',
  'hint.hold': 'Trek een kaart. Er past er wel een, maar die is later meer waard.',

  'help.stock': 'Past er niets, tik dan op de stok om te trekken. Er is maar één ronde.',
  'tip.streak': 'Zoek eerst de langste reeks. Die mag zo vaak op en neer gaan als je wilt.',
  'tip.twins': 'Neem van twee kaarten met dezelfde waarde de kaart die het meest vrijmaakt.',
  'tip.count': 'Tel welke waarden weg zijn: elke kaart heeft een buur nodig om op te passen.',
  'key.enter': 'Naar de aflegstapel spelen',
};
