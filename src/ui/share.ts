import { engine } from '../games/klondike/engine/game.js';
import { linkTo } from '../core/link.js';
import { challenge } from '../table/sharing.js';
import type { View } from './view.js';

/** The challenge, and the page's own address with the deal in it. Without `url-param`, the seed instead. */
function invitation({ session: { round, config }, t }: View): { text: string; url: string } {
  const { game } = round!;
  const text = challenge(t, round!);
  if (!config.urlParam) return { text, url: game.seed ? t('deal.named', { seed: game.seed }) : game.deal };
  const url = new URL(location.href);
  url.searchParams.set(config.urlParam, linkTo(engine, game));
  return { text, url: url.href };
}

export const invitationText = (view: View): string => Object.values(invitation(view)).join('\n');

/** Web Share where there is one, else the clipboard, else text to select. */
export async function share(view: View): Promise<void> {
  try {
    return await navigator.share(invitation(view));
  } catch (error) {
    if ((error as Error).name === 'AbortError') return;
  }
  try {
    await navigator.clipboard.writeText(invitationText(view));
    view.notify('share.copied');
  } catch {
    view.dialogs.open('share');
  }
}
