// Works out the parts of a game from its rules.
import type { Engine } from '../core/engine.js';
import { badOption, KlondikeError } from '../core/errors.js';
import { playAll } from '../core/game.js';
import { lazySolver } from '../core/lazy-solver.js';
import { memoized } from '../core/memo.js';
import { OnDemand } from '../core/on-demand.js';
import { runInSlices } from '../core/slices.js';
import type { ChallengeSolver } from '../core/solver.js';
import type { Option, OptionTable } from '../session/option.js';
import { SHARED_ATTRIBUTES, type OptionValues } from '../session/shared-options.js';
import type { Course, Variant } from '../variant.js';
import { badDefinition, checkDefinition } from './checks.js';
import type { GameDefinition } from './definition.js';
import { engineOf, type Game } from './engine.js';
import { plainHint } from './plain-hint.js';
import { speechOf } from './speech.js';
import { columnsLayout, gesturesOf, hasPairs, pilesOf } from './table.js';
import { titleOf } from './title.js';
import type { GameParts } from './with-engine.js';

/** An option that accepts only its default, so that a page that sets it gets an error instead of nothing. */
const unsupported = (option: Option, wanted: string): Option => ({
  ...option,
  parse(given, attribute, choosable) {
    const value = option.parse(given, attribute, choosable);
    if (value !== option.parse(null, attribute, choosable)) throw badOption(attribute, wanted, given);
    return value;
  },
});

function optionsOf({ name, solve }: GameDefinition): OptionTable {
  const { difficulty, winnable, warnStuck } = SHARED_ATTRIBUTES;
  const needsSolver = `left out, because ${name} has no solver`;
  return {
    ...SHARED_ATTRIBUTES,
    difficulty: unsupported(difficulty, `any, because ${name} has no difficulties`),
    ...(!solve && {
      winnable: unsupported(winnable, needsSolver),
      warnStuck: unsupported(warnStuck, needsSolver),
    }),
  };
}

const idleSettingsOf = ({ solve, score, layout }: GameDefinition): (keyof OptionValues)[] => [
  'difficulty',
  ...(solve ? [] : (['winnable', 'hints', 'warnStuck'] as const)),
  ...(score ? [] : (['showScore'] as const)),
  ...(layout ? (['stockSide', 'stockRow'] as const) : []),
];

function courseOf(definition: GameDefinition, start: Variant<Game>['start']): Course<Game> | undefined {
  if (!definition.tutorial) return undefined;
  const { seed, lessons } = definition.tutorial;
  try {
    // Playing the lessons checks their moves, and writes them as the table will.
    const { moves } = playAll(
      start({ seed }),
      lessons.map(({ move }) => move),
    );
    return {
      start: () => start({ seed }),
      lessons: lessons.map(({ text }, index) => ({ text, move: moves[index] })),
    };
  } catch (error) {
    throw error instanceof KlondikeError
      ? badDefinition(definition, `in the tutorial, ${error.message}`)
      : error;
  }
}

function lazyChallenges(definition: GameDefinition, engine: Engine<Game>): ChallengeSolver<Game> {
  const code = new OnDemand('the solver', async () =>
    (await import('./challenges.js')).challengesOf(definition, engine),
  );
  return {
    findChallenge: async (...given) => (await code.load()).findChallenge(...given),
    goalHint: async (...given) => (await code.load()).goalHint(...given),
  };
}

export function partsOf(definition: GameDefinition): GameParts<Game> {
  checkDefinition(definition);
  const { name, texts, solve, score } = definition;
  const engine = engineOf(definition);
  const piles = (game: Game | null) => pilesOf(definition, game);
  // One game is dealt and laid out now, so that mistakes in `deal`, `moves` and `layout` are reported at once.
  const dealt = piles(engine.start({ seed: 1 }));
  const layout = definition.layout ?? columnsLayout(definition.piles, dealt);
  layout({ width: 1, height: 1 }, dealt, {} as OptionValues);
  const loadSolver = async () => ({ solver: (await import('./solver.js')).solverOf(definition, engine) });
  const solver = solve && lazySolver(loadSolver);

  return {
    ...engine,
    ...gesturesOf(definition),
    hasPairs: memoized(() => hasPairs(engine)),
    texts: { game: titleOf(name), ...texts },
    options: optionsOf(definition),
    idleSettings: idleSettingsOf(definition),
    piles,
    layout,
    speech: speechOf(definition),
    scoring: score ? {} : { readouts: () => ['moves', 'time'] },
    course: courseOf(definition, (options) => engine.start(options)),
    solver,
    challenges: solver ?? lazyChallenges(definition, engine),
    hint: solver?.hint ?? ((game, options) => runInSlices(plainHint(definition, game), options?.signal)),
  };
}
