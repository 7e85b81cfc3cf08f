import { inOrder, inRows } from '../../../core/deals/layouts.js';
import { dealReaders } from '../../../core/deals/readers.js';
import { DEALT_LENGTHS } from './position.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({
  layouts: [inOrder('column', DEALT_LENGTHS), inRows(DEALT_LENGTHS)],
});
