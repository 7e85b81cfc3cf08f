import { dealReaders } from '../../../core/deal-shape.js';
import { PEAKS } from './position.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({
  groups: PEAKS.rows,
  hasWaste: true,
  order: 'the peaks row by row from the top, then the waste card, then the stock',
});
