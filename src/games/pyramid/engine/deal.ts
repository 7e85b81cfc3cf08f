import { inOrder } from '../../../core/deals/layouts.js';
import { dealReaders } from '../../../core/deals/readers.js';
import { PYRAMID } from './position.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({ layouts: [inOrder('row', PYRAMID.rows)] });
