import type { ReactiveElement } from 'lit';
import type { Collection } from '../collection.js';
import type { OwnTranslator, OwnTexts } from '../locales/en.js';

export interface ScreenContext {
  readonly collection: Collection;
  readonly host: ReactiveElement;
  /** Renders again. */
  readonly update: () => void;
  /** Shows a game, and with `day` that day's deal. */
  readonly play: (game: string, day?: string) => void;
  /** Tells a screen reader. */
  readonly say: (text: string) => void;
}

/** A dialog over the home screen, while it is open. */
export interface OpenScreen {
  /** The key of its title. */
  readonly title: keyof OwnTexts;
  /** The games' dialog whose style sheet it shares. */
  readonly className: string;
  body(t: OwnTranslator): unknown;
  beforeRender?(): void;
  afterRender?(): void;
}
