import { dealReaders } from '../../../core/deal-shape.js';
import { PYRAMID } from './position.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({
  groups: PYRAMID.rows,
  hasWaste: false,
  order: 'the pyramid row by row from its apex, then the stock',
});
