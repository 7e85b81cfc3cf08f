// The names of a visitor's tables. They are stored, so their form is fixed.
import { rulesKey } from '../core/engine.js';
import { fingerprint } from '../core/random.js';
import type { PlayedRecord } from './attempt.js';

type Cards = Pick<PlayedRecord, 'deal' | 'rules' | 'setupMoves'> & { readonly day?: string | null };

/** The table for what a page asks for, on which New game deals. */
export const pageSlotId = (pageKey: string): string => `page-${pageKey}`;

export const isPageSlot = (id: string): boolean => id.startsWith('page-');

export const isLinkSlot = (id = ''): boolean => id.startsWith('link-');

/** The table of a daily deal or a link: the same cards under the same rules always lead to it. */
export const dealSlotId = ({ day, deal, rules, setupMoves = 0 }: Cards): string =>
  `${day ?? 'link'}-${fingerprint([rulesKey(rules), deal, setupMoves].join())}`;

/** For a game that lost its table to another tab's or device's, which did not know of it. */
export const spareSlotId = (attemptId: string): string => `spare-${fingerprint(attemptId)}`;

export const isSpareSlot = (id: string): boolean => id.startsWith('spare-');
