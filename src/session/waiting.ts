import { memoized } from '../core/memo.js';
import { changesGame, type GameEvent } from './events.js';
import type { Options } from './options.js';
import type { Session } from './session.js';
import { unfinishedOn, type SavedTable } from './storage/format.js';
import type { SavedTables } from './storage/saved-tables.js';
import { isPageTable } from './table-ids.js';

interface Needs {
  readonly options: Options;
  readonly tables: SavedTables;
  readonly session: Session;
}

/** An unfinished game on another table. */
export interface WaitingGame {
  readonly tableId: string;
  readonly seed: string | null;
  readonly day: string | null;
  readonly moveCount: number;
}

/** Knows which other games are unfinished, and whether the player is yet to settle on this one. */
export class WaitingGames {
  readonly #needs: Needs;
  readonly #visited = new Set<string>();
  /** The day on which the player last went on with the game on the table. */
  #settledOn: string | undefined;

  constructor(needs: Needs) {
    this.#needs = needs;
  }

  /** Latest first. Without storage, the table of earlier attributes would be dealt afresh, and so does not wait. */
  get all(): readonly WaitingGame[] {
    const { options, tables, session } = this.#needs;
    return this.#list(tables.all, session.tableId, options.page.storageKey ? undefined : options.ownTableId);
  }

  /** The one that the way back leads to. The table of another page on the same key is that page's business. */
  get latest(): WaitingGame | undefined {
    const { options, tables, session } = this.#needs;
    const { leftId } = session.whereabouts;
    const isOurs = (id: string) =>
      id === options.ownTableId || id === leftId || this.#visited.has(id) || tables.get(id)?.page === null;
    return this.all.find(({ tableId }) => !isPageTable(tableId) || isOurs(tableId));
  }

  /** No move has been made since the game came on the table, or since midnight. */
  get isJustArrived(): boolean {
    return this.#settledOn !== this.#needs.options.today;
  }

  settle(): void {
    this.#settledOn = this.#needs.options.today;
  }

  hear({ name, isSilent }: GameEvent): void {
    const { session } = this.#needs;
    if (name === 'start') this.#visited.add(session.tableId!);
    if (name === 'start' && !isSilent) this.#settledOn = undefined;
    else if (changesGame(name)) this.settle();
  }

  readonly #list = memoized((tables: readonly SavedTable[], openId?: string, onlyPageId?: string) =>
    tables.flatMap((table): WaitingGame[] => {
      const { id } = table;
      const [round] = unfinishedOn(table);
      if (!round || id === openId || (onlyPageId && isPageTable(id) && id !== onlyPageId)) return [];
      const { record, moveCount } = round;
      return [{ tableId: id, seed: record.seed, day: record.day ?? null, moveCount }];
    }),
  );
}
