import { focusInPlace } from '../../page.js';

const CURSOR = '[data-day][tabindex="0"]';

/** The hooks of a dialog that shows a month. If a day had the focus before a render, the cursor's day has it after. */
export function focusFollowsCursor(host: HTMLElement) {
  let wasOnDay = false;
  return {
    focusTarget: () => (wasOnDay ? CURSOR : undefined),
    beforeRender() {
      wasOnDay = !!host.shadowRoot!.activeElement?.matches('[data-day]');
    },
    afterRender() {
      if (wasOnDay) focusInPlace(host.shadowRoot!.querySelector<HTMLElement>(CURSOR));
    },
  };
}
