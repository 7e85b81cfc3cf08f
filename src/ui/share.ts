import { linkTo } from '../core/link.js';
import type { Translator } from '../locales/translator.js';
import type { Model } from '../session/model.js';
import { challenge } from '../table/speech.js';

export interface Invitation {
  readonly text: string;
  readonly url: string;
}

/** The challenge, and the page's own address with the deal in it. Without `url-param`, the seed instead. */
export function invitationTo(t: Translator, { variant, options, session, advisor }: Model): Invitation {
  const round = session.needRound();
  const { urlParam } = options.current;
  const { game } = round;
  const text = challenge(t, variant, round, advisor.par);
  if (!urlParam) return { text, url: game.seed ? t('deal.named', { seed: game.seed }) : game.deal };
  const url = new URL(location.href);
  url.searchParams.set(urlParam, linkTo(variant, game, round.day));
  return { text, url: url.href };
}

export const asText = ({ text, url }: Invitation): string => `${text}\n${url}`;

/** By Web Share where there is one, and else by the clipboard. */
export async function share(
  { navigator }: Window,
  invitation: Invitation,
): Promise<'handed-over' | 'copied' | 'refused'> {
  try {
    await navigator.share(invitation);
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
