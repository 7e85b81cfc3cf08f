const MINUTE = 60 * 1000;
const HOUR = 60 * MINUTE;

/** All that bounds the server's work and its file. README.md states the same. */
export const LIMITS = {
  entryBytes: 64 * 1024,
  winsPerDay: 10_000,
  winsShown: 20,
  /** How long after midnight a game of the day before can still be entered. */
  graceMs: HOUR,
  archiveDays: 365,

  /** `importData` takes 2,000,000 characters of each game, so it takes whatever is kept here. */
  progressBytes: 2_000_000,
  syncCodes: 1000,
  idleCodeMs: 365 * 24 * HOUR,

  // For each address.
  requestRate: { count: 300, perMs: MINUTE },
  entryRate: { count: 30, perMs: MINUTE },
  newCodeRate: { count: 10, perMs: HOUR },
};
