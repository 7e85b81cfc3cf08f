import type { Card } from '../../core/cards.js';
import { isFoundation } from '../../games/klondike/engine/position.js';
import { parseMove } from '../../games/klondike/engine/moves.js';
import type { Translator } from '../../locales/translator.js';
import type { Review } from '../../session/advisor.js';
import type { Happening } from '../../session/events.js';
import type { Session } from '../../session/session.js';
import { sayAutomatic, sayHint, sayMove, sayReview } from '../../games/klondike/speech.js';
import { div } from '../board/nodes.js';

/** The one live region. What the player does replaces its text; what follows from that is added. */
export class Announcer {
  readonly node = div({ class: 'unseen', 'aria-live': 'polite' });

  readonly #session: Session;
  readonly #translator: () => Translator;
  #sentHome = 0;
  #flipped: Card[] = [];
  #wasThinking = false;
  #review: Review | undefined;
  #isSameBreath = false;

  constructor(session: Session, translator: () => Translator) {
    this.#session = session;
    this.#translator = translator;
  }

  /** A new node each time, so that the same words are spoken again. */
  say(text: string): void {
    if (!this.#isSameBreath) this.node.replaceChildren();
    this.#isSameBreath = true;
    queueMicrotask(() => (this.#isSameBreath = false));
    this.#add(text);
  }

  hear({ name, detail }: Happening): void {
    const t = this.#translator();
    if (name === 'move' && detail.auto) {
      this.#sentHome += Number(isFoundation(parseMove(detail.move)!.to));
      if (detail.flipped) this.#flipped.push(detail.flipped);
    } else if (name === 'move') {
      this.say(sayMove(t, this.#session.round!.game, parseMove(detail.move)!));
    } else if (name === 'start' || name === 'undo' || name === 'redo') {
      this.#sentHome = this.#flipped.length = 0;
      if (name !== 'start')
        this.say(t(name === 'undo' ? 'say.undone' : 'say.redone', { count: detail.moves.length }));
      else this.say(t(['resume', 'load', 'undo'].includes(detail.reason) ? 'say.resumed' : 'say.dealt'));
    } else if (name === 'win' || name === 'lose') {
      this.#sumUp();
      this.#add(t(`${name}.title`));
    }
  }

  /** Says what has no event of its own: the end of automatic moves, and the solver's answers. */
  catchUp(): void {
    const { round, autoplay, advisor } = this.#session;
    const { hint, review, isThinking } = advisor;
    const t = this.#translator();
    if (!autoplay.isRunning) this.#sumUp();
    if (this.#wasThinking && !isThinking && hint !== undefined)
      this.say(sayHint(t, round!.game.position, hint));
    if (review !== undefined && review !== this.#review) this.#add(sayReview(t, round!.game, review));
    this.#wasThinking = isThinking;
    this.#review = review;
  }

  #sumUp(): void {
    if (this.#sentHome) this.#add(sayAutomatic(this.#translator(), this.#sentHome, this.#flipped));
    this.#sentHome = this.#flipped.length = 0;
  }

  #add(text: string): void {
    this.node.appendChild(div()).append(`${text} `);
  }
}
