import { readAttributes, writeAttribute } from './attribute-controls.js';
import { loadLanguage } from './language.js';
import { showProblem } from './nodes.js';
import { describeDifference } from './preview-difference.js';
import { checkProperties } from './property-controls.js';
import { hasFixedDeal, judge, REFUSABLE } from './refusals.js';
import { lackOf } from './site-values.js';
import { showDesign } from './takeaway.js';

const list = new Intl.ListFormat('en');

/** Keeps the preview and the snippet true to the form, which holds every choice. */
export class Workbench {
  #form;
  #preview;
  #notes;
  #difference;
  #design = { attributes: {}, properties: {} };
  #complaints = {};
  /** Settings changed in the preview that no attribute can set. */
  #playersOwn = new Set();
  #applied = Promise.resolve();
  /** The cards that the preview last dealt from the attributes alone, and not because its player chose them. */
  #ownDeal = Promise.resolve();

  constructor({ form, preview, notes, difference }) {
    this.#form = form;
    this.#preview = preview;
    this.#notes = notes;
    this.#difference = difference;
  }

  /** The attributes and custom properties that the game takes, once all have been judged. */
  async settledDesign() {
    await this.#applied;
    return this.#design;
  }

  apply() {
    loadLanguage(this.#form.elements.lang);
    const applied = judge(readAttributes(this.#form)).then((verdict) => {
      if (this.#applied === applied) this.#applyAttributes(verdict);
    });
    this.#applied = applied;
  }

  /** The `unfinished` field is still being typed in, and gets no complaint yet. */
  applyProperties(unfinished) {
    const properties = checkProperties(this.#form, unfinished);
    const shown = { ...properties };
    for (const [name, value] of Object.entries(properties)) {
      const lack = lackOf(value, () => this.applyProperties(document.activeElement));
      if (!lack) continue;
      delete shown[name];
      const problem = `${lack} is not here, so the preview leaves this out. Your page must have it.`;
      showProblem(this.#form.elements[name], problem);
    }
    this.#preview.setProperties(shown);
    this.#design = { ...this.#design, properties };
    showDesign(this.#design);
  }

  /** Moves that have just been typed are meant for the cards in sight. */
  keepDealForMoves() {
    const { game } = this.#preview;
    const wanted = readAttributes(this.#form);
    if (!game || !wanted['setup-moves'] || hasFixedDeal(wanted)) return;
    if (game.seed) writeAttribute(this.#form, 'seed', game.seed);
    else writeAttribute(this.#form, 'deal', game.deal);
  }

  /** Puts a choice from the preview's own Settings into the form. */
  adopt({ name: property, value }) {
    const name = property.replace(/[A-Z]/g, '-$&').toLowerCase();
    // For "as scoring has it" the event gives the number, which may be the one already asked for.
    const isCleared = name === 'passes' && String(value) === this.#design.attributes.passes;
    if (!writeAttribute(this.#form, name, isCleared ? '' : String(value))) this.#playersOwn.add(name);
    if (name !== 'difficulty') return;
    // A new difficulty deals at once, but a game that has begun keeps its cards.
    const isBegun = this.#preview.game?.moveCount > 0;
    this.#ownDeal = isBegun ? Promise.resolve() : this.#preview.settledGame().then((game) => game?.deal);
  }

  /** Says so if the game in the preview is not the one that the snippet gives. */
  async compare() {
    const { attributes } = await this.settledDesign();
    const ownDeal = await this.#ownDeal;
    const game = await this.#preview.settledGame();
    const text = game && !('defer' in attributes) ? await describeDifference(game, attributes, ownDeal) : '';
    if (attributes !== this.#design.attributes) return;
    this.#difference.querySelector('span').textContent = text;
    this.#difference.querySelector('button').hidden = !text;
  }

  reset() {
    this.#playersOwn.clear();
    this.#preview.reset();
  }

  #applyAttributes({ accepted, complaints }) {
    // A complaint about moves is about the first deal, which the player may have left.
    const ofMoves = complaints['setup-moves'];
    if (ofMoves && ofMoves !== this.#complaints['setup-moves']) {
      this.#playersOwn.clear();
      this.#preview.renew();
    }
    this.#complaints = complaints;
    for (const name of REFUSABLE) showProblem(this.#form.elements[name], complaints[name] ?? '');
    this.#ownDeal = this.#ownDealAfter(this.#preview.game?.deal, this.#ownDeal);
    this.#preview.setAttributes(accepted);
    this.#design = { ...this.#design, attributes: accepted };
    this.applyProperties();
    this.#showNotes();
    this.compare();
  }

  /** Attributes that leave the cards alone do not make them the preview's own. Neither does a shared link. */
  async #ownDealAfter(dealBefore, ownDeal) {
    const game = await this.#preview.settledGame();
    return game?.deal === dealBefore || location.search ? ownDeal : game?.deal;
  }

  #showNotes() {
    const refused = list.format(Object.keys(this.#complaints));
    const playersOwn = list.format(this.#playersOwn);
    this.#notes.textContent = [
      refused && `Refused, and left out: ${refused}.`,
      playersOwn && `Only a player can set ${playersOwn}.`,
    ]
      .join(' ')
      .trim();
  }
}
