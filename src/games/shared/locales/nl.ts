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
  'say.streak': 'Reeks: {count}.',
  'refusal.not-neighbours': 'Speel een kaart die één hoger of lager is dan die op de aflegstapel.',
  'refusal.stock-empty': 'De stok is leeg.',

  'hint.streak': 'Daarna past {card}.',
  'hint.uncover': 'Zo komt er nog een kaart vrij.',
  'hint.play': 'Dat is weer een kaart minder.',
  'hint.draw': 'Er past niets, dus trek een kaart.',
  'hint.hold': 'Trek een kaart. De kaart die nu past, komt later beter van pas.',

  'help.stock': 'Past er niets, tik dan op de stok om te trekken. Er is maar één ronde.',
  'tip.streak': 'Zoek eerst de langste reeks. Die mag zo vaak op en neer gaan als je wilt.',
  'tip.twins': 'Neem van twee kaarten met dezelfde waarde de kaart die het meest vrijmaakt.',
  'tip.count': 'Houd bij welke waarden weg zijn: elke kaart past alleen op één hoger of lager.',
  'key.enter': 'Naar de aflegstapel spelen',
};
