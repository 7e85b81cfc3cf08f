// Reads the address of embed.html. Anyone can write that address, so only known names get through.
import { badOption, KlondikeError, quote } from '../core/errors.js';
import { COLOR_NAMES, parseColor } from './colors.js';

/** Social sites and newsletters add these to a shared link. */
const TRACKING_PARAMETER = /^(utm_|mc_|igsh)|clid$/;

export interface EmbedOptions {
  readonly attributes: Map<string, string>;
  readonly colors: Map<string, string>;
  /** The parameters that were left out, each with the reason. */
  readonly errors: KlondikeError[];
}

function parseLanguage(tag: string): string {
  try {
    return new Intl.Locale(tag).toString();
  } catch {
    throw badOption('lang', 'a language code such as de or pt-BR', tag);
  }
}

/**
 * `attributeNames` are those that the element observes, and the element checks their values. Sharing is on unless
 * `url-param` is empty, and its links lead to this page with the same options.
 */
export function readAddress(address: URL, attributeNames: readonly string[]): EmbedOptions {
  const linkParameter = address.searchParams.get('url-param')?.trim() ?? 'link';
  const parameters = [...address.searchParams].filter(
    ([name]) => name && name !== linkParameter && !TRACKING_PARAMETER.test(name),
  );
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
    if (name === 'lang') attributes.set(name, parseLanguage(value));
    else if (COLOR_NAMES.includes(name)) colors.set(name, parseColor(name, value));
    else if (name === 'defer') throw new KlondikeError('bad-option', 'defer does not work in a frame');
    else if (attributeNames.includes(name) && !isAlias(name)) attributes.set(name, value);
    else throw new KlondikeError('bad-option', `this game has no option ${quote(name)}`);
  }

  for (const [name, value] of parameters.filter(([name]) => name !== 'game')) {
    try {
      accept(name, value);
    } catch (error) {
      if (!(error instanceof KlondikeError)) throw error;
      errors.push(error);
    }
  }
  return { attributes, colors, errors };
}
