import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { CardGame } from '../../core/game.js';
import { effectOfLastMove } from '../../core/piles.js';
import type { Translator } from '../../locales/translator.js';
import type { Model } from '../../session/model.js';
import type { Review } from '../../session/scenes/review.js';
import type { Scene } from '../../session/scenes/scenes.js';
import type { Tutorial } from '../../session/scenes/tutorial.js';
import { cardSign } from '../../table/names.js';
import { reviewPosition, reviewText, sayStep, tutorialText } from '../../table/scene-speech.js';
import { spoken } from '../../table/speech.js';
import type { BoardController } from '../board/controller.js';
import { plainButton } from '../chrome/buttons.js';
import { meter } from '../chrome/figures.js';
import type { Message } from '../chrome/message.js';
import type { SoundController } from '../controllers/sounds.js';
import { dock } from './dock.js';
import { reviewControls } from './review.js';

interface Dependencies extends Pick<Model, 'variant' | 'scenes' | 'commands'> {
  readonly board: BoardController;
  readonly sounds: SoundController;
  readonly translator: () => Translator;
  readonly say: (text: string) => void;
}

/**
 * Shows the review or the tutorial. Their moves send no events, so this controller also plays their sounds and
 * announces them.
 */
export class SceneController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #deps: Dependencies;
  /** The state at the last render. */
  #last: { scene: Scene; game: CardGame; text: string } | undefined;
  /** The reason why the player's last move in the tutorial was refused. */
  #refusal: string | undefined;

  constructor(host: ReactiveElement, deps: Dependencies) {
    this.#host = host;
    this.#deps = deps;
    host.addController(this);
  }

  get message(): Message | undefined {
    return this.#refusal ? { kind: 'refusal', text: this.#refusal } : undefined;
  }

  noteRefusal(text: string): void {
    if (!this.#deps.scenes.current) return;
    this.#refusal = text;
    this.#host.requestUpdate();
  }

  render({ isInert }: { isInert: boolean }) {
    const { scenes, translator } = this.#deps;
    const { current: scene, close } = scenes;
    if (!scene) return nothing;
    const t = translator();
    const parts = scene.kind === 'review' ? this.#review(t, scene) : this.#tutorial(t, scene);
    return dock({ t, name: scene.kind, title: t(`button.${scene.kind}`), ...parts, isInert, close });
  }

  hostUpdate(): void {
    const { scenes, board } = this.#deps;
    const scene = scenes.current;
    if (scene === this.#last?.scene && scene?.game === this.#last?.game) return;
    this.#refusal = undefined;
    const isTutorial = scene?.kind === 'tutorial';
    if (scene !== this.#last?.scene) board.changeScene(isTutorial ? 'deal' : undefined);
    else if (isTutorial && scene.game.status === 'won') board.changeScene('win');
  }

  hostUpdated(): void {
    const { variant, scenes, sounds, translator, say } = this.#deps;
    const scene = scenes.current;
    const before = this.#last;
    const t = translator();
    this.#last = scene && { scene, game: scene.game, text: this.#textToSay(t, scene) };
    if (!scene) return before?.scene.kind === 'tutorial' ? say(t('say.resumed')) : undefined;

    const { game, text } = this.#last!;
    const last = scene === before?.scene ? before : undefined;
    const hasMoved = !!last && game !== last.game;
    if (hasMoved && game.undo() === last.game) sounds.playMove(effectOfLastMove(variant, game));
    // Automatic playback is too fast for a screen reader, so only manual moves are announced.
    const isManual = scene.kind === 'review' ? !scene.playback.isPlaying : !scene.isEndingShown;
    const words = spoken(
      hasMoved && isManual && sayStep(t, variant, last.game, game),
      text !== last?.text && text,
      !last && scene.kind === 'tutorial' && t('tutorial.keys'),
    );
    if (words) say(words);
    if (scene.kind === 'tutorial' && game !== last?.game) this.#focusLesson(scene);
  }

  /** Moves the focus to the card that the lesson is about. After the last lesson, the primary button gets the focus. */
  #focusLesson({ lesson, isEndingShown }: Tutorial): void {
    const { board } = this.#deps;
    const root = this.#host.shadowRoot!;
    if (!root.activeElement || isEndingShown) return;
    if (lesson) board.moveFocus(board.table.gestureFor(lesson.move)!.from);
    else root.querySelector<HTMLElement>('.dock [part~=primary]')!.focus({ preventScroll: true });
  }

  #textToSay(t: Translator, scene: Scene): string {
    return scene.kind === 'review'
      ? spoken(...reviewText(t, this.#deps.variant, scene))
      : tutorialText(t, scene);
  }

  #review(t: Translator, review: Review) {
    const { playOn } = this.#deps.commands;
    return {
      position: reviewPosition(t, review),
      lines: reviewText(t, this.#deps.variant, review, cardSign),
      controls: reviewControls(t, review, playOn.isOffered() ? playOn.run : undefined),
    };
  }

  #tutorial(t: Translator, tutorial: Tutorial) {
    const { lesson, progress, isEndingShown } = tutorial;
    const { close } = this.#deps.scenes;
    const ends = html`<div class="actions">
      ${plainButton(t('tutorial.leave'), close, { isPrimary: true })}
      ${isEndingShown ? nothing : plainButton(t('tutorial.watch'), () => tutorial.showEnding())}
    </div>`;
    return {
      position: lesson ? t('tutorial.step', { number: progress.done + 1, total: progress.count }) : '',
      lines: [tutorialText(t, tutorial)],
      controls: lesson ? meter(progress.done / progress.count) : ends,
    };
  }
}
