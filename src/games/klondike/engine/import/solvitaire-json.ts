// The JSON of Solvitaire and lonelybot.
import { badDeal, cardWordsOf } from '../../../../core/deal.js';
import { quote } from '../../../../core/errors.js';
import { underWay, type Format } from './format.js';
import { fromPiles } from './tableau.js';

const PILES_THAT_START_EMPTY = ['waste', 'foundation', 'foundations'];

function objectIn(text: string): Record<string, unknown> {
  try {
    const json = text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1);
    // Lower case marks a hidden card, but the card's position shows that too, so case is ignored. Text from a
    // web page may be indented with no-break spaces.
    return JSON.parse(json.toLowerCase().replace(/\s/g, ' ')) as Record<string, unknown>;
  } catch {
    throw badDeal('it is cut short, or is not one object of valid JSON');
  }
}

function listOf(name: string, value: unknown): unknown[] {
  if (!Array.isArray(value)) throw badDeal(`${name} must be a list, not ${quote(value)}`);
  return value;
}

function cardsOf(name: string, pile: unknown): string[] {
  return listOf(name, pile).map((card) => {
    const words = typeof card === 'string' ? cardWordsOf(card) : [];
    if (words.length !== 1) throw badDeal(`${quote(card)} is not a card`);
    return words[0];
  });
}

function read(text: string): string[] {
  const fields = objectIn(text);
  const used = PILES_THAT_START_EMPTY.find((name) => [fields[name]].flat(2).some(Boolean));
  if (used) throw underWay(`"${used}" holds cards`);
  const columns = listOf('"tableau piles"', fields['tableau piles']).map((pile) => cardsOf('a pile', pile));
  return fromPiles(columns, cardsOf('"stock"', fields.stock ?? []).reverse());
}

export const solvitaireJson: Format = {
  name: 'Solvitaire or lonelybot JSON',
  claims: (text) => text.includes('{') && /tableau\spiles/i.test(text),
  read,
};
