import type { CardGame } from '../core/game.js';
import type { Variant } from '../variant.js';
import { Advisor } from './hints/advisor.js';
import { Arrival } from './arrival.js';
import { Autoplay } from './autoplay.js';
import { createCommands, type Commands } from './commands.js';
import { dayOfCards } from './daily.js';
import { Dealer } from './dealer.js';
import { eventAbout, type Notifier } from './events.js';
import { GameSelector } from './game-selector.js';
import { Gate } from './gate.js';
import type { Host } from './host.js';
import { Options } from './options.js';
import { Requests } from './requests.js';
import { Scenes } from './scenes/scenes.js';
import { Seating } from './seating.js';
import { Session } from './session.js';
import { Statistics } from './statistics/statistics.js';
import { Store } from './storage/store.js';
import { StuckWatch } from './hints/stuck-watch.js';
import { WaitingGames } from './waiting.js';

/** The owners of one element's state. */
export interface Model {
  readonly variant: Variant;
  readonly options: Options;
  readonly store: Pick<Store, 'isFailing' | 'exportData'>;
  readonly statistics: Statistics;
  readonly session: Session;
  readonly gate: Gate;
  readonly dealer: Dealer;
  readonly selector: GameSelector;
  readonly requests: Requests;
  readonly arrival: Arrival;
  readonly waiting: WaitingGames;
  readonly advisor: Advisor;
  readonly stuckWatch: StuckWatch;
  readonly scenes: Scenes;
  readonly autoplay: Autoplay;
  readonly commands: Commands;
  readonly notifier: Notifier;
}

/** The same object, or else one with the same contents. */
const isAlike = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Makes the owners and joins them. This is the one place where a change ends and the page is told. */
export function createModel(variant: Variant, host: Host): Model {
  const notifier: Notifier = {
    post(event) {
      for (const owner of [dealer, requests, waiting, advisor, scenes, autoplay]) owner.handle(event);
      host.post(event);
    },
    report: (code, message) => notifier.post({ name: 'error', detail: { code, message } }),
    changed() {
      advisor.followOptions();
      scenes.update();
      autoplay.plan();
      stuckWatch.update();
      store.flush();
      // While a deal is sought, or has failed, the table is still that of the earlier attributes.
      if (!dealer.isDealing && !dealer.error) arrival.bookmark();
      postChange();
      host.settled('change');
    },
  };

  function ticked() {
    notifier.post(eventAbout(session.requireAttempt(), 'tick', {}));
    // Time can cost points.
    postChange();
    host.settled('tick');
  }

  let told: { game: unknown; rest: unknown[] } | undefined;

  /** Posts `change` if a property that the page can read is not what it was last time. */
  function postChange() {
    const { attempt, game, isPaused, canUndo, canRedo, rules } = session;
    if (!attempt) return;
    const rest = [
      attempt.score,
      isPaused,
      canUndo,
      canRedo,
      options.settings,
      statistics.statsUnder(rules),
      statistics.daily,
    ];
    const isAsTold = told?.game === game && told.rest.every((value, index) => isAlike(value, rest[index]));
    told = { game, rest };
    if (!isAsTold) notifier.post(eventAbout(attempt, 'change', {}));
  }

  const { allows, asksToStart, moveMs, linkIn, unlessOnPage, pageLoad } = host;
  const store = new Store(variant, host, notifier);
  const { slots, choices, results, bookmarks } = store;
  const options = new Options(variant, choices, notifier);
  const dayOf = (game: CardGame) => dayOfCards({ variant, options, slots }, game);
  const statistics = new Statistics({ scoring: variant.scoring, options, results, notifier });
  const session = new Session({ variant, options, slots, statistics, notifier, allows, ticked });
  const gate = new Gate({ session, notifier, asksToStart });
  const dealer = new Dealer({ variant, options, gate, notifier, dayOf });
  const arrival = new Arrival({
    variant,
    options,
    slots,
    bookmarks,
    session,
    notifier,
    dayOf,
    linkIn,
    unlessOnPage,
    pageLoad,
  });
  const seating = new Seating({ variant, options, slots, session, dealer, dayOf });
  const selector = new GameSelector({
    variant,
    options,
    store,
    slots,
    session,
    gate,
    dealer,
    seating,
    arrival,
    notifier,
    dayOf,
  });
  const requests = new Requests({ options, slots, session, gate, dealer, seating, selector, notifier });
  const waiting = new WaitingGames({ options, slots, session });
  const advisor = new Advisor({ solver: variant.solver, options, session, notifier });
  const stuckWatch = new StuckWatch({ solver: variant.solver, options, session, notifier });
  const scenes = new Scenes({ variant, options, session, gate, notifier, moveMs });
  const autoplay = new Autoplay({ variant, options, session, scenes, moveMs });
  const commands = createCommands({
    options,
    session,
    selector,
    requests,
    gate,
    dealer,
    advisor,
    scenes,
    autoplay,
    waiting,
  });
  return {
    variant,
    options,
    store,
    statistics,
    session,
    gate,
    dealer,
    selector,
    requests,
    arrival,
    waiting,
    advisor,
    stuckWatch,
    scenes,
    autoplay,
    commands,
    notifier,
  };
}
