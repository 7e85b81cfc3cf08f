import { engine } from '../games/klondike/engine/game.js';
import type { Config } from './option-table.js';
import { Dealer } from './dealer.js';
import { pageKey, termsOf } from './first-deal.js';
import { isOpen } from './statistics/results.js';
import { gameFromLink } from '../core/link.js';
import { Round } from './round.js';
import type { Session } from './session.js';
import {
  groupOf,
  pageValue,
  SETTING_NAMES,
  withChoice,
  type SettingName,
  type SettingValue,
} from './settings.js';
import type { SavedTable } from './storage/format.js';

/** Decides which game is on the table: the page's, the player's, a link's, or a stored one. */
export class Director {
  readonly dealer: Dealer;

  readonly #session: Session;
  /** The rules and first deal that were last acted on. Unset until start-up. */
  #terms: string | undefined;

  constructor(session: Session) {
    this.#session = session;
    this.dealer = new Dealer(session);
  }

  /** Takes the page's attributes. Without `deals`, the caller is about to seat a game of its own. */
  configure(config: Config, deals = true): void {
    const session = this.#session;
    const { memory, config: before } = session;
    if (config === before && this.#terms) return;
    session.config = config;

    const isNewKey = config.storageKey !== before.storageKey;
    if (isNewKey) memory.open(session.host.storage, config.storageKey, session.report);
    else this.#dropOverruledChoices(before);
    if (config.hints !== before.hints) session.advisor.forget();

    const areTermsNew = this.#noteTerms();
    const linked = deals && config.urlParam !== before.urlParam && this.#openLink();
    const own = isNewKey ? this.#ownTable() : undefined;
    if (own && deals && !linked) {
      this.#resume(own);
      session.savedUnder = own.page;
      return;
    }

    const left = own ?? (isNewKey ? memory.tables[0] : undefined);
    if (left) {
      const round = Round.fromSaved(left.round);
      session.displaced = round.isInProgress ? round : left.displaced && Round.fromSaved(left.displaced);
    }
    if (linked) this.dealer.seat(linked, 'link');
    else if (deals && areTermsNew) this.dealer.dealFromAttributes();
    else if (isNewKey && session.round) session.save();
    session.commit();
  }

  /** The player changes a setting or a rule. */
  choose(name: SettingName, value: SettingValue): void {
    const session = this.#session;
    const { round } = session;
    session.memory.updateChoices((choices) => withChoice(choices, session.config, name, value));
    session.host.post({ name: 'settings', detail: { name, value: session.publicSettings[name] } });
    const areTermsNew = this.#noteTerms();
    if (groupOf(name) === 'rules' && areTermsNew && !round?.isBegun) {
      if (round) this.dealer.dealAgain(round);
      else this.dealer.dealFromAttributes();
    }
    session.commit();
  }

  /** Another tab or element may have written: adopt what it did. */
  catchUp(): void {
    if (!this.#terms) return;
    const session = this.#session;
    const known = JSON.stringify(this.#ownTable());
    session.memory.refresh();
    this.#noteTerms();
    const table = this.#ownTable();
    if (!table || JSON.stringify(table) === known) return session.commit();
    // The round that is here is displaced only if the other side has neither kept it nor ended it.
    const id = session.round?.id ?? '';
    if (JSON.stringify(table).includes(id) || !isOpen(session.memory.ledger, id)) session.round = null;
    this.#resume(table);
  }

  #ownTable(): SavedTable | undefined {
    const key = pageKey(this.#session.config);
    return this.#session.memory.tables.find(({ page }) => page === key);
  }

  #resume({ round, displaced }: SavedTable): void {
    this.#session.displaced = displaced && Round.fromSaved(displaced);
    this.dealer.seat(Round.fromSaved(round), 'resume');
  }

  /** Whether the rules or the first deal have changed since the last call. */
  #noteTerms(): boolean {
    const before = this.#terms;
    this.#terms = termsOf(this.#session.wishes);
    return this.#terms !== before;
  }

  #dropOverruledChoices(before: Config): void {
    const { config, memory } = this.#session;
    for (const name of SETTING_NAMES) {
      const value = pageValue(config, name);
      if (memory.choices[name] && value !== pageValue(before, name)) {
        memory.updateChoices((choices) => withChoice(choices, config, name, value));
      }
    }
  }

  /** The round of a sound link in the URL that has not been opened before. */
  #openLink(): Round | null {
    const { config, host, memory, report } = this.#session;
    const link = config.urlParam ? host.linkIn(config.urlParam) : null;
    if (link === null) return null;
    try {
      const game = gameFromLink(engine, link);
      return memory.noteLink(link) ? new Round(game) : null;
    } catch (error) {
      report('bad-link', (error as Error).message);
      return null;
    }
  }
}
