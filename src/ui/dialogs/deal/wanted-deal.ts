// Decides which deal the text in the deal chooser asks for.
import { isName } from '../../../core/deal-names.js';
import { readTypedDeal } from '../../../core/typed-deal.js';
import { createTranslator, type Translator } from '../../../locales/translator.js';
import type { Model } from '../../../session/model.js';
import { givenNameOf } from '../../chrome/contents.js';
import { headerTextsOf } from './header-texts.js';
import { nameOfDeal } from '../../chrome/header.js';

/** Throws if the text does not describe a deal. */
export function wantedDeal(model: Model, t: Translator, pasted: string, rules: object) {
  const { variant, session } = model;
  // A copy of the header has the game and its rules on one line, and the deal on the other.
  const lines = pasted.split('\n');
  const isRules = (line: string) => line.trim().split(' · ')[0] === variant.speech.name(t);
  const typed = lines.length === 2 ? lines.filter((line) => !isRules(line)).join('\n') : pasted;
  const headers = [t, createTranslator('en')].map(headerTextsOf);
  if (session.attempt) {
    const { day, challenge, game } = session.attempt;
    // The difficulty of a challenge is that of its goal, and says nothing about the cards.
    const difficulty = challenge ? null : session.attempt.difficulty;
    const { seed, deal } = game;
    // The header may show the host page's own name, or "Custom deal". Only the table can say which cards those are.
    if (isName(typed, givenNameOf(model) ?? nameOfDeal(t, { seed, day }), headers[0]))
      return difficulty ? { seed, day, difficulty } : { seed, day, deal };
    // Parsing the current seed as typed text could turn it into another seed, such as `007` into `7`.
    if (typed === seed) return { seed, difficulty };
  }
  return readTypedDeal(variant, rules, typed, headers);
}
