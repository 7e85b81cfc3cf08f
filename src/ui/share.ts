import { linkTo } from '../core/link.js';
import { resolvePageAddress } from '../core/page-address.js';
import type { Translator } from '../locales/translator.js';
import type { Model } from '../session/model.js';
import { shareText } from '../table/share-text.js';

export interface Invitation {
  text: string;
  url: string;
  files?: File[];
}

const DEAL_ONLY = { withMoves: false };

/** Removes the other parts of an address, because they may contain the player's secrets, such as a login token. */
const originAndPath = (address: string): URL =>
  Object.assign(new URL(address), { username: '', password: '', search: '', hash: '' });

function addressToShare(shareUrl: string): URL {
  const canonical = document.querySelector('link[rel~="canonical" i]')?.getAttribute('href');
  const chosen = shareUrl || canonical;
  const url = chosen && resolvePageAddress(chosen, originAndPath(document.baseURI));
  return url || originAndPath(location.href);
}

/** Returns the address that opens this deal. Without `url-param`, it returns only the value of the query parameter. */
export function linkOf({ variant, options, session }: Model, { withMoves } = DEAL_ONLY): string {
  const { game, day, challenge, elapsedMs } = session.requireAttempt();
  const { urlParam, shareUrl } = options.current;
  const link = linkTo(variant, game, day, { challenge, elapsedMs: withMoves ? elapsedMs : undefined });
  if (!urlParam) return link;
  const url = addressToShare(shareUrl);
  url.searchParams.set(urlParam, link);
  return url.href;
}

/** Returns the text and the link to share. Without `url-param`, the deal's name replaces the link. */
export function invitationTo(t: Translator, model: Model, contents = DEAL_ONLY): Invitation {
  const { variant, options, session, advisor } = model;
  const attempt = session.requireAttempt();
  const { seed, deal } = attempt.game;
  // A deal's name would not bring the goal along.
  const name = attempt.challenge ? linkOf(model) : seed ? t('deal.named', { seed }) : deal;
  return {
    text: shareText(t, variant, attempt, advisor.par),
    url: options.current.urlParam ? linkOf(model, contents) : name,
  };
}

export const asText = ({ text, url }: Invitation): string => [text, url].filter(Boolean).join('\n');

/**
 * Shares through the Web Share API, or else copies to the clipboard. Files are included only if the browser can
 * share them.
 */
export async function share(
  { navigator }: Window,
  invitation: Invitation,
): Promise<'handed-over' | 'copied' | 'refused'> {
  try {
    const { files, ...words } = invitation;
    await navigator.share(files?.length && navigator.canShare({ files }) ? invitation : words);
    return 'handed-over';
  } catch (error) {
    if ((error as Error).name === 'AbortError') return 'handed-over';
  }
  try {
    await navigator.clipboard.writeText(asText(invitation));
    return 'copied';
  } catch {
    return 'refused';
  }
}
