// Finds the mistakes in a game's definition, so that its author gets a message instead of a broken table.
import { DECK, RANKS, SUITS } from '../core/cards.js';
import { isObject, quote } from '../core/errors.js';
import { GAME_NAME } from '../core/link.js';
import { PILE_KINDS } from '../core/piles.js';
import type { GameDefinition, Move, Position } from './definition.js';
import { idsOfKind } from './piles.js';

/** An exact deal of this many cards still fits in a share link. */
const MAX_DECK_SIZE = 4 * DECK.length;
/** With ids of this form, a move such as `t1t12` can be read in only one way. */
const PILE_ID = /^[a-z]\d*$/;

const REQUIRED_FUNCTIONS = ['deal', 'moves', 'isWon'] as const;
const OPTIONAL_FUNCTIONS = ['play', 'canLift', 'score', 'layout', 'solve'] as const;
const FIELDS = ['name', 'deck', 'piles', 'texts', 'tutorial', ...REQUIRED_FUNCTIONS, ...OPTIONAL_FUNCTIONS];

/** This is not a `KlondikeError`, because that would blame the player's saved game for a mistake in the code. */
export const badDefinition = ({ name }: { name: unknown }, cause: string) =>
  new TypeError(`The definition of ${quote(name)} is wrong: ${cause}`);

const isList = (value: unknown): boolean => Array.isArray(value);

export function checkDefinition(definition: GameDefinition): void {
  if (typeof definition !== 'object' || !definition)
    throw new TypeError(`defineGame takes an object, not ${quote(definition)}`);
  const { name, deck = DECK, piles, texts = {}, tutorial } = definition;
  function need(isRight: unknown, what: string, wanted: string, value: unknown): void {
    if (!isRight) throw badDefinition(definition, `${what} must be ${wanted}, not ${quote(value)}`);
  }
  const needOneOf = (what: string, choices: readonly unknown[], value: unknown) =>
    need(choices.includes(value), what, `one of ${choices.join(', ')}`, value);
  const needText = (what: string, key: string) => need(key in texts, what, 'a key of texts', key);

  for (const field of Object.keys(definition)) needOneOf('a field', FIELDS, field);
  const isName = typeof name === 'string' && new RegExp(`^${GAME_NAME}$`).test(name);
  need(isName, 'name', 'up to five lower-case words joined by hyphens', name);
  for (const field of [...REQUIRED_FUNCTIONS, ...OPTIONAL_FUNCTIONS.filter((field) => definition[field])]) {
    need(typeof definition[field] === 'function', field, 'a function', definition[field]);
  }

  need(isList(deck), 'deck', 'a list of cards', deck);
  need(deck.length && deck.length <= MAX_DECK_SIZE, 'the size of deck', `1 to ${MAX_DECK_SIZE}`, deck.length);
  for (const card of deck) need(DECK.includes(card), 'a card of deck', 'a rank and a suit, as in QH', card);

  need(isObject(texts), 'texts', 'an object', texts);
  for (const [key, text] of Object.entries(texts)) {
    need(typeof (isObject(text) ? text.other : text) === 'string', `the text ${quote(key)}`, 'a text', text);
  }

  need(isList(piles), 'piles', 'a list of groups', piles);
  const seen = new Set<string>();
  for (const group of piles) {
    need(isList(group?.ids), 'the ids of a group of piles', 'a list', group?.ids);
    needOneOf("a pile's kind", PILE_KINDS, group.kind);
    if (group.mark) needOneOf("a pile's mark", [...RANKS, ...SUITS], group.mark);
    if (group.name) needText("a pile's name", group.name);
    for (const id of group.ids) {
      need(PILE_ID.test(id), "a pile's id", 'a lower-case letter, with or without a number', id);
      if (seen.has(id)) throw badDefinition(definition, `two piles have the id ${id}`);
      seen.add(id);
    }
  }
  if (idsOfKind(piles, 'stock').length > 1) throw badDefinition(definition, 'a game can have only one stock');
  if (!definition.layout && !idsOfKind(piles, 'column').length)
    throw badDefinition(definition, 'a game with no columns needs a layout from fixedLayout');

  if (!tutorial) return;
  need(tutorial.seed !== undefined, "the tutorial's seed", 'a text or a number', tutorial.seed);
  need(isList(tutorial.lessons), "the tutorial's lessons", 'a list', tutorial.lessons);
  for (const { text } of tutorial.lessons) needText("a lesson's text", text);
}

/** Checks that every card lies in exactly one pile, and adds the empty piles that were left out. */
export function checkPosition<State extends Position>(
  definition: GameDefinition,
  position: State,
  source: string,
): State {
  const fault = (cause: string) => badDefinition(definition, `${source} ${cause}`);
  if (!isObject(position?.piles)) throw fault(`must return an object with piles, not ${quote(position)}`);
  const empty = Object.fromEntries(definition.piles.flatMap(({ ids }) => ids.map((id) => [id, []])));
  const seen = new Set<number>();
  for (const [pile, cards] of Object.entries(position.piles)) {
    if (!(pile in empty)) throw fault(`returned the pile ${quote(pile)}, which is not in piles`);
    if (!isList(cards)) throw fault(`returned ${quote(cards)} for ${pile}, not a list of cards`);
    for (const card of cards) {
      if (typeof card?.id !== 'number') throw fault(`put ${quote(card)} on ${pile}, not a card`);
      if (seen.has(card.id)) throw fault(`put ${card.face} on the table twice`);
      seen.add(card.id);
    }
  }
  const { length } = definition.deck ?? DECK;
  if (seen.size !== length)
    throw fault(`returned ${seen.size} of the ${length} cards; every card needs a pile`);
  return { ...position, piles: { ...empty, ...position.piles } };
}

/** Checks that the player could make each of the moves. */
export function checkMoves(definition: GameDefinition, { piles }: Position, moves: readonly Move[]): void {
  if (!isList(moves)) throw badDefinition(definition, `moves must return a list, not ${quote(moves)}`);
  const [stock] = idsOfKind(definition.piles, 'stock');
  const fault = (move: Move, cause: string) =>
    badDefinition(definition, `moves returned ${JSON.stringify(move)}, but ${cause}`);
  for (const move of moves) {
    const { from, to, count = 1 }: Move = { ...move };
    const unknown = (from === stock && !to ? [from] : [from, to]).findIndex(
      (id) => !Object.hasOwn(piles, id!),
    );
    if (unknown >= 0) throw fault(move, `its "${unknown ? 'to' : 'from'}" is not a pile`);
    if (from === to) throw fault(move, 'it goes nowhere');
    if (from === stock) {
      if (move !== moves.find((other) => other.from === stock))
        throw fault(move, 'the stock has a move already');
    } else if (!piles[from][piles[from].length - count]?.isFaceUp) {
      throw fault(move, `${from} has no face-up card there`);
    }
  }
}
