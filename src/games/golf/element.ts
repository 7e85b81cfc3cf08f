import type { CSSResultGroup } from 'lit';
import type * as events from '../../session/events.js';
import type { Clearable } from '../../session/option.js';
import type { PlayedFields } from '../../session/attempt.js';
import { SolitaireElement } from '../../ui/element.js';
import type { EventMapOf } from '../../ui/page-types.js';
import type { OwnProperties, SharedProperties } from '../../ui/shared-properties.js';
import { stylesFor } from '../../ui/styles/index.js';
import type { Game, GameOptions, GameRecord, RecordInput, Rules } from './engine/index.js';
import type { Texts } from './locales/texts.js';
import { options, type Settings } from './options.js';
import type { Hint } from './solver/index.js';
import { golf } from './variant.js';

export type * from '../../ui/common-types.js';
export type { Settings, Texts };

/** A record as the element writes it. */
export interface PlayedRecord extends GameRecord, PlayedFields {}

/** The fields that the `detail` of every game event has. */
export type GameDetail = events.GameDetail<Rules>;

interface GolfTypes {
  Game: Game;
  GameOptions: GameOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: Settings;
}

export type GolfEventMap = EventMapOf<'golf', GolfTypes>;

declare global {
  // The events bubble, so a listener can be on any element, on the document or on the window.
  interface GlobalEventHandlersEventMap extends GolfEventMap {}
}

type Properties = OwnProperties<typeof options>;

export interface GolfGame extends SharedProperties<Texts>, Properties {
  get wrap(): Properties['wrap'];
  set wrap(value: Clearable<Properties['wrap']>);
}

/** A game of Golf solitaire. */
export class GolfGame extends SolitaireElement<GolfTypes> {
  static override styles: CSSResultGroup = stylesFor(golf.name);

  static {
    this.defineOptions(options);
  }

  constructor() {
    super(golf);
  }
}
