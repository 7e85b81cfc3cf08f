import type { Translator } from '../../locales/translator.js';
import type { Model } from '../../session/model.js';
import { across, along } from '../../table/focus.js';
import { keyMeant } from '../../table/keys.js';
import { readTable } from '../../table/speech.js';
import type { BoardController } from '../board/controller.js';
import type { DialogController } from '../dialogs/controller.js';

export interface KeyNeeds extends Pick<Model, 'variant' | 'session' | 'commands'> {
  readonly board: BoardController;
  readonly dialogs: DialogController;
  readonly translator: () => Translator;
  readonly say: (text: string) => void;
  /** Backs out of the innermost thing that is open. False when nothing is. */
  readonly cancel: () => boolean;
}

type Bindings = Partial<Record<string, () => void>>;

/** Keys that act on the card with the focus, and so belong to a button when that has it. */
function tableKeys({ board }: KeyNeeds): Bindings {
  const { input, table, layout } = board;
  const { focus } = input;
  const foundation = table.firstOfKind('foundation');
  return {
    ArrowLeft: () => board.moveFocus(across(table, layout.order, focus, -1)),
    ArrowRight: () => board.moveFocus(across(table, layout.order, focus, 1)),
    ArrowUp: () => board.moveFocus(along(table, focus, -1)),
    ArrowDown: () => board.moveFocus(along(table, focus, 1)),
    ' ': () => board.act(() => input.activate(focus)),
    Enter: () => board.act(() => input.playBest(focus)),
    f: foundation && (() => board.act(() => input.playTo(focus, foundation.id))),
  };
}

function gameKeys({ variant, session, commands, board, dialogs, translator, say }: KeyNeeds): Bindings {
  const { input, table } = board;
  const { piles } = variant.pileKeys;
  const stock = table.firstOfKind('stock');
  const goTo = (pile: string) => () => board.moveFocus(table.topOf(pile));
  const t = translator();
  return {
    ...Object.fromEntries(Object.entries(piles).map(([key, pile]) => [key, goTo(pile)])),
    d: stock && (() => board.act(() => input.activate({ pile: stock.id }))),
    u: commands.undo.run,
    redo: commands.redo.run,
    h: commands.hint.run,
    r: () => say(session.isPaused ? t('paused') : readTable(t, variant, session.game!)),
    '?': () => dialogs.open('help'),
  };
}

/** Handles a key that was pressed with the focus inside the element. */
export function onKey(needs: KeyNeeds, event: KeyboardEvent): void {
  const { board, dialogs, session, cancel } = needs;
  const frame = event.currentTarget as HTMLElement;
  const target = event.target as HTMLElement;
  const key = keyMeant(event);
  board.endShow();
  // What the page has put in a slot keeps its keys.
  if (!key || event.isComposing || !frame.contains(target)) return;

  if (key === 'Escape') {
    if (cancel()) event.preventDefault();
    return;
  }
  if (dialogs.panel || !session.round) return;
  const isOnTable = !session.isPaused && (target === frame || board.node.contains(target));
  const action = gameKeys(needs)[key] ?? (isOnTable ? tableKeys(needs)[key] : undefined);
  if (!action) return;
  event.preventDefault();
  if (target === frame && isOnTable) board.moveFocus();
  // A key that is held down would pick up and put down, or play on and on.
  if (!event.repeat || !/^( |Enter|f)$/.test(key)) action();
}
