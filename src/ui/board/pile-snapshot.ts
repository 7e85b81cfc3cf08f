import type { Pile, Spot } from '../../core/piles.js';
import type { PilePlace } from '../../table/layout.js';
import type { Snapshot } from './snapshot.js';

/** The part of a snapshot that concerns one pile. It is plain data, so that two can be compared as JSON. */
export interface PileSnapshot extends Pick<Snapshot, 'stockLabel' | 'hasCounts' | 'isLocked'> {
  readonly pile: Pile;
  readonly place: PilePlace;
  readonly cardHeight: number;
  readonly isLarge: boolean;
  readonly hasGame: boolean;
  /** The index of the lowest card that is picked up. */
  readonly heldFrom: number;
  readonly isDragged: boolean;
  /** Undefined when the focus is in another pile. */
  readonly focus: Spot | undefined;
  readonly hinted: readonly number[];
  readonly isTarget: boolean;
  readonly isAim: boolean;
  /** True when pressing the pile would put the selected card on it. */
  readonly takesCard: boolean;
}

export function snapshotOfPile(pile: Pile, snapshot: Snapshot): PileSnapshot {
  const { table, layout, input, focus, hinted, targets, aim, stockLabel, hasCounts, isLocked } = snapshot;
  const { id, kind, cards } = pile;
  const held = input.held?.pile === id ? input.held : undefined;
  return {
    pile,
    place: layout.piles[id],
    cardHeight: layout.cardHeight,
    isLarge: layout.isLarge,
    hasGame: !!table.game,
    heldFrom: held?.index ?? Infinity,
    isDragged: !!held && input.kind === 'dragging',
    focus: focus.pile === id ? focus : undefined,
    hinted: hinted.filter((hintedId) => cards.some((card) => card.id === hintedId)),
    isTarget: targets.includes(id),
    isAim: aim === id,
    takesCard: input.kind !== 'dragging' && table.offersToTake(id, input.held),
    stockLabel: kind === 'stock' ? stockLabel : '',
    hasCounts,
    isLocked,
  };
}
