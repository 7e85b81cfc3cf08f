// The kind of dialog that stands beside the cards of a scene. It does not cover them, because its text is about them.
import { html, nothing, type CSSResult } from 'lit';
import type { CardGame } from '../../../core/game.js';
import { effectOfLastMove } from '../../../core/piles.js';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Scene } from '../../../session/scenes/scenes.js';
import { sayStep } from '../../../table/scene-speech.js';
import { spoken } from '../../../table/speech.js';
import { closeButton } from '../../chrome/buttons.js';
import type { Dialog, DialogContext, OpenDialog } from '../dialog.js';
import { dockStyles } from './dock-styles.js';
import { dialogStyles } from './styles.js';

interface Contents {
  /** A text that shows the progress, such as the number of the current step. */
  readonly position: string;
  readonly lines: readonly string[];
  readonly controls: unknown;
}

interface OpenScene extends Pick<OpenDialog, 'focusTarget' | 'onClose'> {
  readonly scene: Scene;
  /** How the cards arrive when the scene opens. By default they move from where they were. */
  readonly entrance?: 'deal';
  /** Whether a win in the scene is celebrated. */
  readonly celebrates?: boolean;
  contents(t: Translator): Contents;
  /** The text to announce whenever it changes. */
  textToSay(t: Translator): string;
  /** The text to announce once, after the first `textToSay`. */
  readonly introduction?: TextKey;
  /** Automatic moves are too fast for a screen reader, so they are not announced. */
  isAutomatic(): boolean;
  /** Runs after a render that shows a new position, including the first. */
  afterStep?(): void;
}

interface Definition {
  readonly title: TextKey;
  readonly styles?: readonly CSSResult[];
  /** Starts the scene, if there is one to show. */
  open(context: DialogContext): OpenScene | undefined;
}

/** A scene's moves send no events, so the dock also plays their sounds and announces them. */
function openDock(context: DialogContext, title: TextKey, shown: OpenScene): OpenDialog {
  const { name, model, board, sounds, translator, say } = context;
  const { variant, scenes } = model;
  const { scene } = shown;
  /** The state at the last render. */
  let last: { game: CardGame; text: string } | undefined;

  return {
    render({ t }, { isCovered, message } = {}) {
      const { position, lines, controls } = shown.contents(t);
      return html`<dialog open class="dock ${name}" part="dialog" aria-label=${t(title)} ?inert=${isCovered}>
        <div class="heading"><h2>${t(title)}</h2> ${position ? html`<span>${position}</span>` : nothing}</div>
        <div class="words">${lines.map((line) => html`<p>${line}</p>`)}${message}</div>
        ${controls} ${closeButton(t, scenes.close)}
      </dialog>`;
    },
    focusTarget: shown.focusTarget,
    beforeRender() {
      if (scene.game === last?.game) return;
      if (!last) board.changeScene(shown.entrance);
      else if (shown.celebrates && scene.game.status === 'won') board.changeScene('win');
    },
    afterRender() {
      const t = translator();
      const { game } = scene;
      const text = shown.textToSay(t);
      const before = last;
      last = { game, text };
      const hasMoved = !!before && game !== before.game;
      if (hasMoved && game.undo() === before.game) sounds.playMove(effectOfLastMove(variant, game));
      const words = spoken(
        hasMoved && !shown.isAutomatic() && sayStep(t, variant, before.game, game),
        text !== before?.text && text,
        !before && shown.introduction && t(shown.introduction),
      );
      if (words) say(words);
      if (game !== before?.game) shown.afterStep?.();
    },
    onClose() {
      board.changeScene(undefined);
      shown.onClose?.();
    },
  };
}

export const docked = ({ title, styles = [], open }: Definition): Dialog => ({
  kind: 'docked',
  styles: [dialogStyles, dockStyles, ...styles],
  open(context) {
    const scene = open(context);
    return scene && openDock(context, title, scene);
  },
});
