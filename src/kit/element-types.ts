// The types of the element of a game that is made from a definition.
import type { DealOptions } from '../core/engine.js';
import type { RecordInput } from '../core/record.js';
import type { Hint } from '../core/solver.js';
import type { PlayedRecord } from '../session/played-record.js';
import type { PropertiesOf } from '../session/option.js';
import type { SettingsWith, SHARED_ATTRIBUTES } from '../session/shared-options.js';
import type { SolitaireElement } from '../ui/element.js';
import type { EventMapOf } from '../ui/page-types.js';
import type { Position } from './definition.js';
import type { Game } from './engine.js';

interface Types<State extends Position> {
  Game: Game<State>;
  GameOptions: DealOptions;
  RecordInput: RecordInput;
  PlayedRecord: PlayedRecord;
  Hint: Hint;
  Settings: SettingsWith<typeof SHARED_ATTRIBUTES>;
}

export type GameElement<State extends Position = Position> = SolitaireElement<Types<State>> &
  PropertiesOf<typeof SHARED_ATTRIBUTES>;

/** Maps each event of a game, such as `yukon-win`, to its type. */
export type GameEventMap<Name extends string> = EventMapOf<Name, Types<Position>>;
