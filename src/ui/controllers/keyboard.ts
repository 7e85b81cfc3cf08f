import type { Pile } from '../../games/klondike/engine/position.js';
import { keyMeant } from '../../table/keys.js';
import { readTable } from '../../games/klondike/speech.js';
import { along, topOf } from '../../table/spot.js';
import type { View } from '../view.js';

type Bindings = Partial<Record<string, () => void>>;

/** Keys that act on the card with the focus, and so belong to a button when that has it. */
function tableKeys({ table }: View): Bindings {
  const { hand, focus, position, layout } = table;
  const { order } = layout;
  const across = (step: number) => () =>
    table.moveFocus(topOf(position, order.at((order.indexOf(focus.pile) + step) % order.length)!));
  return {
    ArrowLeft: across(-1),
    ArrowRight: across(1),
    ArrowUp: () => table.moveFocus(along(position, focus, -1)),
    ArrowDown: () => table.moveFocus(along(position, focus, 1)),
    ' ': () => table.act(() => hand.activate(focus)),
    Enter: () => table.act(() => hand.playBest(focus)),
    f: () => table.act(() => hand.playHome(focus)),
  };
}

function gameKeys(view: View, key: string): Bindings {
  const { table, commands, session } = view;
  const goTo = (pile: Pile) => () => table.moveFocus(topOf(table.position, pile));
  return {
    ...(/^[1-7]$/.test(key) && { [key]: goTo(`t${key}` as Pile) }),
    w: goTo('w'),
    d: () => table.act(() => table.hand.turnStock()),
    u: commands.undo.run,
    redo: commands.redo.run,
    h: commands.hint.run,
    r: () => view.say(session.isPaused ? view.t('paused') : readTable(view.t, session.round!.game)),
    '?': () => view.dialogs.open('help'),
  };
}

/** Handles a key that was pressed with the focus inside the element. */
export function onKey(view: View, event: KeyboardEvent): void {
  const { table, dialogs, session } = view;
  const frame = event.currentTarget as HTMLElement;
  const target = event.target as HTMLElement;
  const key = keyMeant(event);
  table.endShow();
  // What the page has put in a slot keeps its keys.
  if (!key || event.isComposing || !frame.contains(target)) return;

  if (key === 'Escape') {
    if (view.cancel()) event.preventDefault();
    return;
  }
  if (dialogs.panel || !session.round) return;
  const isOnTable = !session.isPaused && (target === frame || table.board.node.contains(target));
  const action = gameKeys(view, key)[key] ?? (isOnTable ? tableKeys(view)[key] : undefined);
  if (!action) return;
  event.preventDefault();
  if (target === frame && isOnTable) table.moveFocus();
  // A key that is held down would pick up and put down, or play on and on.
  if (!event.repeat || !/^( |Enter|f)$/.test(key)) action();
}
