import { memoized } from '../core/memo.js';
import { changesGame, type GameEvent } from './events.js';
import type { Options } from './options.js';
import type { Session } from './session.js';
import { unfinishedIn, type SavedSlot } from './storage/format.js';
import type { SavedSlots } from './storage/saved-slots.js';
import { isPageSlot } from './slot-ids.js';

interface Dependencies {
  readonly options: Options;
  readonly slots: SavedSlots;
  readonly session: Session;
}

/** An unfinished game on another table. */
export interface WaitingGame {
  readonly slotId: string;
  readonly seed: string | null;
  readonly day: string | null;
  readonly moveCount: number;
}

/** Knows which other games are unfinished, and whether the player is yet to settle on this one. */
export class WaitingGames {
  readonly #deps: Dependencies;
  readonly #visited = new Set<string>();
  /** The day on which the player last went on with the game on the table. */
  #settledOn: string | undefined;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** Latest first. Without storage, the table of earlier attributes would be dealt afresh, and so does not wait. */
  get all(): readonly WaitingGame[] {
    const { options, slots, session } = this.#deps;
    return this.#list(slots.all, session.slotId, options.page.storageKey ? undefined : options.ownSlotId);
  }

  /** The one that the way back leads to. The table of another page on the same key is that page's business. */
  get latest(): WaitingGame | undefined {
    const { options, slots, session } = this.#deps;
    const { leftId } = session.whereabouts;
    const isOurs = (id: string) =>
      id === options.ownSlotId || id === leftId || this.#visited.has(id) || slots.get(id)?.page === null;
    return this.all.find(({ slotId }) => !isPageSlot(slotId) || isOurs(slotId));
  }

  /** No move has been made since the game came on the table, or since midnight. */
  get isJustArrived(): boolean {
    return this.#settledOn !== this.#deps.options.today;
  }

  settle(): void {
    this.#settledOn = this.#deps.options.today;
  }

  handle({ name, isSilent }: GameEvent): void {
    const { session } = this.#deps;
    if (name === 'start') this.#visited.add(session.slotId!);
    if (name === 'start' && !isSilent) this.#settledOn = undefined;
    else if (changesGame(name)) this.settle();
  }

  readonly #list = memoized((slots: readonly SavedSlot[], openId?: string, onlyPageId?: string) =>
    slots.flatMap((slot): WaitingGame[] => {
      const { id } = slot;
      const [attempt] = unfinishedIn(slot);
      if (!attempt || id === openId || (onlyPageId && isPageSlot(id) && id !== onlyPageId)) return [];
      const { record, moveCount } = attempt;
      return [{ slotId: id, seed: record.seed, day: record.day ?? null, moveCount }];
    }),
  );
}
