import type { CardGame } from '../../core/game.js';
import type { Model } from '../model.js';
import { Playback, type PlaybackDependencies } from './playback.js';

const PACE = 2;

/** The friend's game, played back from the deal. */
export class Replay {
  readonly kind = 'replay';
  readonly highlightedMove = undefined;
  readonly playback: Playback;

  constructor(deps: PlaybackDependencies, end: CardGame) {
    this.playback = new Playback(deps, end, { first: 0, at: 0, pace: PACE });
  }

  get game(): CardGame {
    return this.playback.game;
  }

  stop(): void {
    this.playback.stop();
  }
}

/** Returns undefined until the player's own game is over, because the friend's moves would spoil it. */
export function openReplay({ session, scenes }: Model): Replay | undefined {
  const { attempt } = session;
  if (!attempt?.rival || attempt.status === 'playing') return undefined;
  // The player may still undo or try again, and then knows the hidden cards.
  session.noteWinSeen();
  const replay = new Replay(scenes.playback, attempt.rival.game);
  scenes.open(replay, {
    holdsClock: true,
    isOutdated: () => session.attempt !== attempt || session.isPaused,
  });
  replay.playback.play();
  return replay;
}
