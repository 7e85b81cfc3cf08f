import { gameFromLink } from '../core/link.js';
import type { Variant } from '../variant.js';
import type { Dealer } from './dealer.js';
import type { Notifier } from './events.js';
import type { SettingValue } from './option.js';
import type { Options } from './options.js';
import { Round } from './round.js';
import type { Session } from './session.js';
import { today } from './statistics/days.js';
import type { Statistics } from './statistics/statistics.js';
import type { SavedTable } from './storage/format.js';
import type { Store } from './storage/store.js';
import { pageKey, termsOf } from './terms.js';

interface Needs {
  readonly variant: Variant;
  readonly options: Options;
  readonly store: Store;
  readonly statistics: Statistics;
  readonly session: Session;
  readonly dealer: Dealer;
  readonly notifier: Notifier;
  /** The value of a parameter in the page's URL. */
  readonly linkIn: (parameter: string) => string | null;
}

const isSameTable = (a: SavedTable, b: SavedTable | undefined) =>
  a === b || JSON.stringify(a) === JSON.stringify(b);

/** Decides which game is on the table: the page's, the player's, a link's, or a stored one. */
export class GameSelector {
  readonly #needs: Needs;
  /** The rules and first deal that were last acted on. Unset until start-up. */
  #terms: string | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Acts on the page's attributes. Without `deals`, the caller is about to seat a game of its own. */
  configure({ deals } = { deals: true }): void {
    const { options, store, session, notifier } = this.#needs;
    const before = options.page;
    if (!options.applyChanges() && this.#terms) return;
    const { storageKey, urlParam } = options.page;
    const isNewKey = storageKey !== before.storageKey;
    if (isNewKey) store.open(storageKey);

    const areTermsNew = this.#noteTerms();
    const linked = deals && urlParam !== before.urlParam && this.#openLink(urlParam);
    const own = isNewKey ? this.#ownTable() : undefined;
    if (own && deals && !linked) return session.resume(own);

    const left = own ?? (isNewKey ? store.tables[0] : undefined);
    if (left) session.keepWithinReach(left);
    if (linked) session.seat(linked, 'link');
    else if (deals && areTermsNew) this.#dealFromAttributes();
    else if (isNewKey) session.save();
    notifier.changed();
  }

  /** The player changes a setting or a rule. Before the first move, a rule applies to the same cards. */
  choose(name: string, value: SettingValue): void {
    const { options, session, notifier } = this.#needs;
    const { round } = session;
    options.choose(name, value);
    const areTermsNew = this.#noteTerms();
    if (options.groupOf(name) === 'rules' && areTermsNew && !round?.isBegun) this.#dealAgain(round);
    notifier.changed();
  }

  restart(): void {
    const { session } = this.#needs;
    const { firstGame, day } = session.needRound();
    session.seat(new Round(firstGame, day), 'restart');
  }

  /** A game of today's deal that was only just left goes on where it was. */
  playToday(): void {
    const { options, session, dealer } = this.#needs;
    const { round, displaced } = session;
    const { noUndo } = options.current;
    if (displaced?.day === today() && !round?.isBegun && !noUndo) session.undo();
    else dealer.deal({ seed: 'daily' });
  }

  /** Another tab or element has written an item of the storage, or with null may have written any. */
  catchUp(itemName: string | null = null): void {
    const { store, statistics, session, notifier } = this.#needs;
    if (!store.isAffectedBy(itemName)) return;
    const known = this.#ownTable();
    store.refresh();
    statistics.refresh();
    this.#noteTerms();
    const table = this.#ownTable();
    if (table && !isSameTable(table, known)) session.adopt(table);
    else notifier.changed();
  }

  #ownTable(): SavedTable | undefined {
    const { variant, options, store } = this.#needs;
    const key = pageKey(variant, options.page);
    return store.tables.find(({ page }) => page === key);
  }

  #dealFromAttributes(): void {
    const { options, dealer } = this.#needs;
    const { seed, deal, setupMoves } = options.page;
    dealer.deal(deal ? { deal } : { seed }, setupMoves);
  }

  /** The cards on the table, under the rules now in force. */
  #dealAgain(round: Round | null): void {
    const { dealer } = this.#needs;
    if (!round || round.setupMoves) return this.#dealFromAttributes();
    const { seed, deal } = round.game;
    dealer.deal(round.day ? { seed: 'daily' } : seed ? { seed } : { deal });
  }

  /** Whether the rules or the first deal have changed since the last call. */
  #noteTerms(): boolean {
    const { variant, options } = this.#needs;
    const before = this.#terms;
    this.#terms = termsOf(variant, options.current);
    return this.#terms !== before;
  }

  /** The round of a sound link in the URL that has not been opened before. */
  #openLink(parameter: string): Round | null {
    const { variant, store, notifier, linkIn } = this.#needs;
    const link = parameter ? linkIn(parameter) : null;
    if (link === null) return null;
    try {
      const game = gameFromLink(variant, link);
      return store.noteLink(link) ? new Round(game) : null;
    } catch (error) {
      notifier.report('bad-link', (error as Error).message);
      return null;
    }
  }
}
