import type { TextKey } from '../../../locales/texts.js';
import type { OptionValues } from '../../../session/shared-options.js';
import { Table } from '../../../table/table.js';
import type { Variant } from '../../../variant.js';

/** The keys of the texts that explain tapping, dragging and right-clicking in this game, as they are set. */
export function gestureTexts(
  variant: Variant,
  { tap, noDrag }: Pick<OptionValues, 'tap' | 'noDrag'>,
): TextKey[] {
  const hasPairs = !!variant.hasPairs?.();
  const hasFoundation = !!new Table(variant, null).firstToTake('foundation');
  const plays = variant.isQuick ? 'help.tapPlay' : 'help.tapBest';
  const keys: (TextKey | false)[] = [
    hasPairs ? 'help.tapPair' : tap === 'select' ? 'help.tapSelect' : plays,
    tap === 'select' && (hasPairs ? 'help.doubleTapSingle' : 'help.doubleTap'),
    noDrag ? 'help.noDrag' : hasPairs ? 'help.dragPair' : 'help.drag',
    hasFoundation && (hasPairs ? 'help.rightClickSingle' : 'help.rightClick'),
    !!variant.safeMove && 'help.rightClickTable',
  ];
  return keys.filter((key) => !!key);
}
