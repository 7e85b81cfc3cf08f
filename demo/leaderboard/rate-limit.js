import { Refusal } from './refusal.js';

/** Gives a function that counts a request against its sender, and refuses those beyond `count`. */
export function rateLimit({ count, perMs }, now) {
  const counts = new Map();
  let period;

  return ({ socket: { remoteAddress } }) => {
    const time = now();
    // All counts end together, so no address is remembered for longer than it is counted.
    if (period !== Math.floor(time / perMs)) counts.clear();
    period = Math.floor(time / perMs);

    counts.set(remoteAddress, (counts.get(remoteAddress) ?? 0) + 1);
    if (counts.get(remoteAddress) <= count) return;
    const seconds = Math.ceil((perMs - (time % perMs)) / 1000);
    const wait = seconds > 60 ? `${Math.ceil(seconds / 60)} minutes` : 'a minute';
    throw new Refusal(429, 'too-often', `there were too many requests, so wait ${wait}`, {
      'retry-after': seconds,
    });
  };
}
