import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Card } from '../../core/cards.js';
import type { Translator } from '../../locales/translator.js';
import type { Review } from '../../session/advisor.js';
import type { GameEvent } from '../../session/events.js';
import type { Model } from '../../session/model.js';
import { sayAutomatic, sayHint, sayReview } from '../../table/speech.js';
import type { Speech } from '../../variant.js';
import { div } from '../board/nodes.js';

interface Needs extends Pick<Model, 'session' | 'advisor' | 'autoplay'> {
  readonly speech: Speech;
  readonly translator: () => Translator;
}

/** The one live region. What the player does replaces its text; what follows from that is added. */
export class Announcer implements ReactiveController {
  readonly node = div({ class: 'unseen', 'aria-live': 'polite' });

  readonly #needs: Needs;
  /** What automatic moves have done since the last word about them. */
  #automatic = { sentHome: 0, turnedUp: [] as Card[] };
  #wasThinking = false;
  #review: Review | undefined;
  #isSameBreath = false;

  constructor(host: ReactiveControllerHost, needs: Needs) {
    this.#needs = needs;
    host.addController(this);
  }

  /** A new node each time, so that the same words are spoken again. */
  say(text: string): void {
    if (!this.#isSameBreath) this.node.replaceChildren();
    this.#isSameBreath = true;
    queueMicrotask(() => {
      this.#isSameBreath = false;
    });
    this.#add(text);
  }

  hear({ name, detail, effect }: GameEvent): void {
    const { session, speech, translator } = this.#needs;
    const t = translator();
    if (name === 'move' && detail.auto) {
      if (effect!.destination === 'foundation') this.#automatic.sentHome++;
      this.#automatic.turnedUp.push(...effect!.turnedUp);
    } else if (name === 'move') {
      this.say(speech.lastMove(t, session.game!));
    } else if (name === 'start') {
      this.#forgetAutomatic();
      this.say(t(['resume', 'load', 'undo'].includes(detail.reason) ? 'say.resumed' : 'say.dealt'));
    } else if (name === 'undo' || name === 'redo') {
      this.#forgetAutomatic();
      this.say(t(name === 'undo' ? 'say.undone' : 'say.redone', { count: detail.moves.length }));
    } else if (name === 'win' || name === 'lose') {
      this.#sumUp();
      this.#add(t(`${name}.title`));
    }
  }

  /** Says what has no event of its own: the end of automatic moves, and the solver's answers. */
  hostUpdated(): void {
    const { session, advisor, autoplay, speech, translator } = this.#needs;
    const { hint, review, isThinking } = advisor;
    const t = translator();
    if (!autoplay.isRunning) this.#sumUp();
    if (this.#wasThinking && !isThinking && hint !== undefined)
      this.say(sayHint(t, speech, session.game!, hint));
    if (review !== undefined && review !== this.#review) this.#add(sayReview(t, session.game!, review));
    this.#wasThinking = isThinking;
    this.#review = review;
  }

  #sumUp(): void {
    const { sentHome, turnedUp } = this.#automatic;
    if (sentHome) this.#add(sayAutomatic(this.#needs.translator(), sentHome, turnedUp));
    this.#forgetAutomatic();
  }

  #forgetAutomatic(): void {
    this.#automatic = { sentHome: 0, turnedUp: [] };
  }

  #add(text: string): void {
    this.node.appendChild(div()).append(`${text} `);
  }
}
