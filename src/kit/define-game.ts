import type { DealOptions } from '../core/engine.js';
import { goalCalls, type GoalCalls } from '../core/goal-status.js';
import type { ChallengeOptions } from '../core/goal.js';
import { linkCalls, type LinkCalls } from '../core/link-calls.js';
import type { RecordInput } from '../core/record.js';
import type { ChallengeSolver } from '../core/solver.js';
import { verifyRecord, type Verification } from '../core/verify.js';
import type { TextTable } from '../locales/texts.js';
import type { GameDefinition, Position } from './definition.js';
import type { GameElement } from './element-types.js';
import type { Game } from './engine.js';
import { partsOf } from './from-definition.js';
import { defineGameWithEngine } from './with-engine.js';

export interface DefinedGame<State extends Position = Position>
  extends LinkCalls<Game<State>>, GoalCalls<Game<State>>, ChallengeSolver<Game<State>> {
  /** Defines the tag `<name-game>`. It does nothing on a server, or if the tag is already defined. */
  readonly register: () => void;
  /** The element's class, for a subclass or another tag. */
  readonly Element: new () => GameElement<State>;
  /** Adds a language, or adds texts to a language. */
  readonly registerLocale: (language: string, texts: TextTable) => void;
  /** Deals a game without an element, for a test or a server. */
  readonly start: (options?: DealOptions) => Game<State>;
  /** Replays a record and says how it ends. With `expected`, the record must have that seed or deal, and that goal. */
  readonly verify: (record: RecordInput, expected?: DealOptions & ChallengeOptions) => Verification<object>;
}

/** Makes a whole game from its rules. It throws a `TypeError` that names any mistake in the definition. */
export function defineGame<State extends Position>(definition: GameDefinition<State>): DefinedGame<State> {
  const game = defineGameWithEngine(partsOf(definition));
  const defined = {
    ...game,
    ...linkCalls(game),
    ...goalCalls(game),
    findChallenge: game.challenges.findChallenge,
    goalHint: game.challenges.goalHint,
    verify: (record: RecordInput, expected?: DealOptions & ChallengeOptions) =>
      verifyRecord(game, record, expected),
  };
  // The kit treats every position alike, and the element gets its properties at run time.
  return defined as unknown as DefinedGame<State>;
}
