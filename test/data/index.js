import { readFileSync } from 'node:fs';

/** One of the JSON files beside this module. */
export const readData = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, import.meta.url), 'utf8'));
