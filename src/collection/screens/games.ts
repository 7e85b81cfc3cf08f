// How the screens name a game and its daily.
import { dailyDifficulty } from '../../core/difficulty.js';
import { titleOf } from '../../kit/title.js';
import type { TextTable } from '../../locales/texts.js';
import { createTranslator } from '../../locales/translator.js';
import { markOn } from '../../session/statistics/days.js';
import { BUILT_IN } from '../built-in.js';
import type { OwnTranslator } from '../locales/en.js';
import type { Member } from '../member.js';
import { isCompleted } from '../progress.js';

/** A game's name is looked up in its texts, which need none of its code. */
export function nameOf({ language }: OwnTranslator, { name, element }: Member): string {
  const builtIn = BUILT_IN.get(name);
  const key = builtIn ? 'game.short' : 'game';
  const texts: TextTable = { [key]: builtIn?.title ?? titleOf(name) };
  return createTranslator(language, element.strings, { name, texts })(key);
}

/** One game's daily on one day, for its button. */
export function dailyOf(t: OwnTranslator, member: Member, day: string) {
  const { days } = member.progress.results;
  const isChallenge = member.attribute('dailyMode').toLowerCase() === 'challenge';
  const difficulty = isChallenge ? t(`difficulty.${dailyDifficulty(member.name, day)}`) : undefined;
  const isDone = isCompleted(days, day);
  const state = markOn(days, day) === 'none' ? undefined : t(isDone ? 'daily.completed' : 'calendar.begun');
  return { isDone, difficulty, state };
}
