import { inOrder, inRows } from '../../../core/deals/layouts.js';
import { dealReaders } from '../../../core/deals/readers.js';
import { greenFeltLink } from './green-felt.js';
import { DEALT_LENGTHS } from './position.js';
import { solverDigits } from './solver-digits.js';

export const { parseDeal, importDeal, isDealText } = dealReaders({
  layouts: [inOrder('column', DEALT_LENGTHS), inRows(DEALT_LENGTHS)],
  mayBeginWithStock: true,
  codes: [solverDigits, greenFeltLink],
});
