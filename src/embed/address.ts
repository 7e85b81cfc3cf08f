// Reads the address of embed.html. Anyone can write that address, so only known names get through.
import { badOption, KlondikeError, quote } from '../core/errors.js';
import { COLOR_NAMES, parseColor } from './colors.js';

/** Social sites and newsletters add these to a shared link. */
const TRACKING_PARAMETER = /^(utm_|mc_|igsh)|clid$/;

export interface EmbedOptions {
  readonly attributes: Map<string, string>;
  readonly colors: Map<string, string>;
  /** One error for each parameter that was refused. */
  readonly errors: KlondikeError[];
}

/**
 * Undoes what people and their editors do to an address: `&amp;` for `&`, a `#` before a colour code, capitals and
 * spaces in names, and the tracking parameters. Of two parameters with one name, the last counts.
 */
export function tidyAddress(href: string): URL {
  const address = new URL(href.replace(/&(amp;|#0?38;)+/g, '&').replace(/=#(?=[\da-f]{3,8}\b)/gi, '=%23'));
  const query = new URLSearchParams();
  for (const [written, value] of address.searchParams) {
    const name = written.trim().toLowerCase();
    if (name && !TRACKING_PARAMETER.test(name)) query.set(name, value.trim());
  }
  address.search = query.toString();
  return address;
}

function parseLanguage(tag: string): string {
  try {
    const locale = new Intl.Locale(tag);
    // A word such as `german` is well formed, but it is not the code of any language.
    if (locale.language.length <= 3) return locale.toString();
  } catch {
    // A malformed code gets the same message.
  }
  throw badOption('lang', 'a language code such as de or pt-BR', tag);
}

/**
 * Reads a tidy address. `attributeNames` are those that the element observes, and the element checks their values.
 * Sharing is on unless `url-param` is empty, and its links lead to this page with the same options.
 */
export function readAddress(address: URL, attributeNames: readonly string[]): EmbedOptions {
  const linkParameter = address.searchParams.get('url-param')?.toLowerCase() ?? 'link';
  const parameters = [...address.searchParams].filter(([name]) => name !== linkParameter);
  const attributes = new Map([
    ['url-param', linkParameter],
    ['share-url', `${address.origin}${address.pathname}?${new URLSearchParams(parameters).toString()}`],
  ]);
  const colors = new Map<string, string>();
  const errors: KlondikeError[] = [];

  // The element also observes `storagekey`, for React. That spelling must not be a way around the storage scope.
  const isAlias = (name: string) =>
    attributeNames.some((other) => other !== name && other.replaceAll('-', '') === name);

  function accept(name: string, value: string): void {
    if (name === 'lang') attributes.set(name, parseLanguage(value || 'en'));
    else if (COLOR_NAMES.includes(name)) colors.set(name, value && parseColor(name, value));
    else if (name === 'defer') throw new KlondikeError('bad-option', 'defer does not work in a frame');
    else if (attributeNames.includes(name) && !isAlias(name)) attributes.set(name, value);
    else throw new KlondikeError('bad-option', `this game has no option ${quote(name)}`);
  }

  for (const [name, value] of parameters.filter(([name]) => name !== 'game' && name !== 'url-param')) {
    try {
      accept(name, value);
    } catch (error) {
      if (!(error instanceof KlondikeError)) throw error;
      errors.push(error);
    }
  }
  return { attributes, colors, errors };
}
