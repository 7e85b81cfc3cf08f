import { inOrder, inRows } from '../../../core/deals/layouts.js';
import { dealReaders } from '../../../core/deals/readers.js';
import { COLUMN_HEIGHT, COLUMNS } from './position.js';

const SIZES = COLUMNS.map(() => COLUMN_HEIGHT);

export const { parseDeal, importDeal, isDealText } = dealReaders({
  layouts: [inOrder('column', SIZES), inRows(SIZES)],
  hasWaste: true,
});
