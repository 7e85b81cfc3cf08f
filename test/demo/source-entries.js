// The leaderboard imports the package by name, as a site would. Tests give it the source, not a build.
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

export function resolve(specifier, context, next) {
  const [, game = 'klondike', entry] = specifier.match(/^klondike-game\/(?:(\w+)\/)?(engine|solver)$/) ?? [];
  return next(
    entry ? new URL(`../../src/games/${game}/${entry}/index.ts`, import.meta.url).href : specifier,
    context,
  );
}

if (isMainThread) register(import.meta.url);
