/** For the browsers and devices that do not count clicks. */
const DOUBLE_CLICK_MS = 400;
const SLIP_PX = 24;

const nameOf = ({ target }: Event) => {
  const button = (target as Element).closest('button');
  return button && { button, text: button.textContent };
};

/** Keeps the second half of a double click from pressing whatever the first half has put in its way. */
export class SecondClickGuard {
  #last: { readonly click: MouseEvent; readonly pressed: ReturnType<typeof nameOf> } | undefined;

  /** Hears each click before anything inside the frame does. */
  readonly onClick = (click: MouseEvent): void => {
    // A key or a screen reader has no position to slip from.
    if (!click.detail) return;
    const pressed = nameOf(click);
    const last = this.#last;
    const isNear = last && Math.hypot(click.x - last.click.x, click.y - last.click.y) < SLIP_PX;
    const isSecond = isNear && (click.detail > 1 || click.timeStamp - last.click.timeStamp < DOUBLE_CLICK_MS);
    const isSameButton = pressed?.button === last?.pressed?.button && pressed?.text === last?.pressed?.text;
    if (isSecond && last.pressed && !isSameButton) {
      click.stopPropagation();
      click.preventDefault();
    } else this.#last = { click, pressed };
  };
}
