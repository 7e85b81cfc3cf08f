import { inOrder } from '../../../core/deals/layouts.js';
import { dealReaders } from '../../../core/deals/readers.js';
import { PEAKS } from './position.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({
  layouts: [inOrder('row', PEAKS.rows)],
  hasWaste: true,
});
