// The interface between `DialogController` and a dialog's folder. A folder's `index.ts` makes its `Dialog` with
// `panel`, `sheet` or `docked`, from `shared/`.
import type { CSSResult } from 'lit';
import type { Translator } from '../../locales/translator.js';
import type { Model } from '../../session/model.js';
import type { BoardController } from '../board/controller.js';
import type { Common } from '../chrome/contents.js';
import type { SoundController } from '../controllers/sounds.js';
import type { DialogName } from './list.js';

/** The parts of the element that a dialog may use. */
export interface DialogServices {
  readonly model: Model;
  readonly board: BoardController;
  readonly sounds: SoundController;
  readonly translator: () => Translator;
  /** Announces a text to screen readers. */
  readonly say: (text: string) => void;
}

export interface DialogContext extends DialogServices {
  readonly name: string;
  readonly host: HTMLElement;
  /** A text from the code that opened the dialog. */
  readonly text: string | undefined;
  /** Renders again. Call it after changing the dialog's own state. */
  readonly update: () => void;
  readonly close: () => void;
  /** Opens another dialog. */
  readonly open: (name: DialogName) => void;
}

/** What is on screen around a docked dialog during one render. */
export interface Surroundings {
  /** The current message. Its usual place is hidden, so the dock renders it. */
  readonly message?: unknown;
  /** A panel lies over this dialog. */
  readonly isCovered?: boolean;
}

/** A dialog from the moment it opens until it closes. Its state lives as long as this object. */
export interface OpenDialog {
  render(common: Common, surroundings?: Surroundings): unknown;
  /** Returns a selector for the control that gets the focus on opening, and when the focused control is gone. */
  focusTarget?(): string | undefined;
  beforeRender?(): void;
  /** Runs after the cards are drawn and the focus is placed. */
  afterRender?(): void;
  onClose?(): void;
}

export interface Dialog {
  /**
   * A `panel` dims the game and stops play. A `sheet` opens by itself, and leaves the game visible. A `docked`
   * dialog stands beside the cards of a scene, and stays open as long as that scene.
   */
  readonly kind: 'panel' | 'sheet' | 'docked';
  readonly styles: readonly CSSResult[];
  /** Returns undefined when there is nothing to show, as in a review before the first deal. */
  open(context: DialogContext): OpenDialog | undefined;
}
