import type { Variant } from '../variant.js';
import { Autoplay } from './autoplay.js';
import { createCommands, type Commands } from './commands.js';
import { eventAbout, type Notifier } from './events.js';
import { Advisor } from './hints/advisor.js';
import { StuckWatch } from './hints/stuck-watch.js';
import type { Host } from './host.js';
import { Options } from './options.js';
import { Scenes } from './scenes/scenes.js';
import { Session } from './session.js';
import { Statistics } from './statistics/statistics.js';
import { Store } from './storage/store.js';
import { PageWatcher } from './switching/page-watcher.js';
import { GameSwitcher } from './switching/switcher.js';

/** All the state of one element that needs no DOM. docs/architecture.md says what each part owns. */
export interface Model {
  readonly variant: Variant;
  readonly notifier: Notifier;
  readonly store: Store;
  readonly options: Options;
  readonly statistics: Statistics;
  readonly session: Session;
  readonly switcher: GameSwitcher;
  readonly pageWatcher: PageWatcher;
  readonly advisor: Advisor;
  readonly stuckWatch: StuckWatch;
  readonly scenes: Scenes;
  readonly autoplay: Autoplay;
  readonly commands: Commands;
}

const isEqual = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** Creates the parts and connects them. Every change ends in `notifier.changed`. */
export function createModel(variant: Variant, host: Host): Model {
  const notifier: Notifier = {
    post(event) {
      scenes.handle(event);
      autoplay.handle(event);
      host.post(event);
    },
    report: (code, message) => notifier.post({ name: 'error', detail: { code, message } }),
    fail({ code, message }) {
      notifier.report(code, message);
      notifier.changed();
    },
    changed() {
      for (const part of [switcher, advisor, scenes, autoplay, stuckWatch]) part.update();
      store.flush();
      pageWatcher.saveBookmark();
      postChange();
      host.settled('change');
    },
  };

  function onTick() {
    notifier.post(eventAbout(session.requireAttempt(), 'tick', {}));
    // Time can cost points.
    postChange();
    host.settled('tick');
  }

  let lastPosted: { game: unknown; values: unknown[] } | undefined;

  /** Posts `change` if a property that the host page can read differs from the last time. */
  function postChange() {
    const { attempt, game, isPaused, canUndo, canRedo, rules } = session;
    if (!attempt) return;
    const stats = statistics.statsUnder(rules);
    const values = [attempt.score, isPaused, canUndo, canRedo, options.settings, stats, statistics.daily];
    const isSame =
      lastPosted?.game === game && lastPosted.values.every((value, index) => isEqual(value, values[index]));
    lastPosted = { game, values };
    if (!isSame) notifier.post(eventAbout(attempt, 'change', {}));
  }

  const { allows, asksToStart, moveMs, linkIn, unlessOnPage, pageLoad } = host;
  const store = new Store(variant, host, notifier);
  const options = new Options(variant, store, notifier);
  const base = { variant, notifier, store, options };
  const statistics = new Statistics(base);
  const session = new Session({ ...base, statistics, allows, onTick });
  const switcher = new GameSwitcher({ ...base, session, asksToStart });
  const pageWatcher = new PageWatcher({ ...base, session, switcher, linkIn, unlessOnPage, pageLoad });
  const advisor = new Advisor({ ...base, session });
  const stuckWatch = new StuckWatch({ ...base, session });
  const scenes = new Scenes({ ...base, session, switcher, moveMs });
  const autoplay = new Autoplay({ ...base, session, scenes, moveMs });
  const parts = {
    ...base,
    statistics,
    session,
    switcher,
    pageWatcher,
    advisor,
    stuckWatch,
    scenes,
    autoplay,
  };
  return { ...parts, commands: createCommands(parts) };
}
