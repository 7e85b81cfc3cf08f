import { dealReaders } from '../../../core/deal-shape.js';
import { COLUMN_HEIGHT, COLUMNS } from './position.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({
  groups: COLUMNS.map(() => COLUMN_HEIGHT),
  hasWaste: true,
  order: 'the columns one by one, then the waste card, then the stock',
  isGrid: true,
});
