import type { PileKind } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import type { Model } from '../../session/model.js';
import { sayGoal, sayProgress, sayRival } from '../../table/challenge-speech.js';
import { across, along } from '../../table/focus.js';
import { keyMeant } from '../../table/keys.js';
import { readTable, spoken } from '../../table/speech.js';
import type { BoardController } from '../board/controller.js';
import type { DialogController } from '../dialogs/controller.js';

export interface Dependencies extends Pick<Model, 'variant' | 'session' | 'scenes' | 'commands'> {
  readonly board: BoardController;
  readonly dialogs: DialogController;
  readonly translator: () => Translator;
  readonly say: (text: string) => void;
  /** Closes or cancels the innermost thing that is open. Returns false if nothing is open. */
  readonly cancel: () => boolean;
}

type Bindings = Partial<Record<string, () => void>>;

/** These keys act on the focused card. They do not apply while a button has the focus. */
function tableKeys({ variant, board }: Dependencies): Bindings {
  const { input, table, layout } = board;
  const { focus } = input;
  const sends = Object.entries({ f: 'foundation', ...variant.pileKeys.sends } as const);
  const send = (kind: PileKind) =>
    table.firstToTake(kind) && (() => board.act(() => input.sendTo(focus, kind)));
  return {
    ArrowLeft: () => board.moveFocus(across(table, layout.order, focus, -1)),
    ArrowRight: () => board.moveFocus(across(table, layout.order, focus, 1)),
    ArrowUp: () => board.moveFocus(along(table, focus, -1)),
    ArrowDown: () => board.moveFocus(along(table, focus, 1)),
    ' ': () => board.act(() => input.activate(focus)),
    Enter: () => board.act(() => input.playBest(focus)),
    ...Object.fromEntries(sends.map(([key, kind]) => [key, send(kind)])),
  };
}

function gameKeys(deps: Dependencies): Bindings {
  const { variant, session, scenes, commands, board, dialogs, translator, say } = deps;
  const { input, table } = board;
  const { piles } = variant.pileKeys;
  const { stock } = table;
  const goTo = (pile: string) => () => {
    input.goTo(pile);
    board.moveFocus();
  };
  const t = translator();
  const scene = scenes.current;
  const playback = scene?.kind !== 'tutorial' && scene?.playback;
  function sayTable() {
    const attempt = !scene && session.attempt;
    const challenge = attempt
      ? [sayGoal, sayProgress, sayRival].map((text) => text(t, variant, attempt))
      : [];
    say(scenes.showsPause ? t('paused') : spoken(...challenge, readTable(t, variant, scenes.game!)));
  }
  return {
    ...Object.fromEntries(Object.entries(piles).map(([key, pile]) => [key, goTo(pile)])),
    d: stock && (() => board.act(() => input.activate({ pile: stock.id }))),
    u: playback ? () => playback.goTo(playback.at - 1) : commands.undo.run,
    redo: playback ? () => playback.goTo(playback.at + 1) : commands.redo.run,
    h: commands.hint.run,
    r: sayTable,
    '?': () => dialogs.open('help'),
  };
}

/** Only these keys repeat when held down. A held key must not play many moves, or use up the stock. */
const REPEATING_KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'u', 'redo'];

const hasNoModifier = ({ ctrlKey, metaKey, altKey }: KeyboardEvent) => !ctrlKey && !metaKey && !altKey;

/** Whether the browser itself handles the key: typing in a field or a panel, or pressing a button. */
function isUsedNatively({ dialogs }: Dependencies, event: KeyboardEvent): boolean {
  const target = event.target as HTMLElement;
  if (event.key === 'Tab') return false;
  if (target.matches('input, textarea')) return true;
  return (
    hasNoModifier(event) &&
    (dialogs.hasPanel || (target.matches('button') && [' ', 'Enter'].includes(event.key)))
  );
}

function actionFor(deps: Dependencies, key: string, { target, currentTarget: frame }: KeyboardEvent) {
  const { board, dialogs, scenes, commands } = deps;
  if (dialogs.hasPanel || !scenes.game) return undefined;
  const isOnFrame = target === frame;
  if (scenes.showsPause) {
    const isOnCover = isOnFrame || (target as Element).matches('.cover');
    return isOnCover && [' ', 'Enter'].includes(key) ? commands.pause.run : gameKeys(deps)[key];
  }
  const action =
    gameKeys(deps)[key] ??
    (isOnFrame || board.node.contains(target as Node) ? tableKeys(deps)[key] : undefined);
  if (!action || !isOnFrame) return action;
  return () => {
    board.moveFocus();
    action();
  };
}

/** Handles keys while the focus is inside the element. A key that the game uses does not reach the host page. */
export class Keyboard {
  readonly #deps: Dependencies;
  /** The `code` of each handled key, so that its `keypress` and `keyup` events are also kept from the host page. */
  readonly #handledCodes = new Set<string>();

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** Handles `keydown`, `keypress` and `keyup`. */
  readonly onKey = (event: KeyboardEvent): void => {
    const { type, code, key, repeat } = event;
    // If Esc is held a little too long, the repeated key would close the host page's own dialog.
    if (repeat && key === 'Escape' && this.#handledCodes.has(code)) event.preventDefault();
    else if (type === 'keydown' && this.#handleKeyDown(event)) this.#handledCodes.add(code);
    else if (type === 'keydown') this.#handledCodes.delete(code);
    if (this.#handledCodes.has(code)) event.stopPropagation();
    if (type === 'keyup') this.#handledCodes.delete(code);
  };

  #handleKeyDown(event: KeyboardEvent): boolean {
    const deps = this.#deps;
    const { board, dialogs, cancel } = deps;
    board.endCelebration();
    // Slotted content belongs to the host page, which handles its keys.
    if (!(event.currentTarget as Node).contains(event.target as Node)) return false;
    const key = event.isComposing ? null : keyMeant(event);
    const action = key && actionFor(deps, key, event);
    const isHandled = key === 'Escape' ? cancel() : key === 'Tab' ? dialogs.focus.wrapsTab(event) : !!action;
    if (!isHandled) return isUsedNatively(deps, event);
    event.preventDefault();
    if (action && (!event.repeat || REPEATING_KEYS.includes(key))) action();
    return true;
  }
}
