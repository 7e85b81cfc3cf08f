import { badOption } from './errors.js';

const PAGE_PROTOCOLS = ['https:', 'http:', 'file:'];

/** Undefined when the address is malformed or does not lead to a page, as with `javascript:`. */
export function resolvePageAddress(address: string, base: URL): URL | undefined {
  try {
    const url = new URL(address, base);
    return [...PAGE_PROTOCOLS, base.protocol].includes(url.protocol) ? url : undefined;
  } catch {
    return undefined;
  }
}

/** The host page's address is not known here, so a relative value is checked against a placeholder. */
export function checkPageAddress(name: string, address: string): string {
  if (resolvePageAddress(address, new URL('https://example.com/'))) return address;
  throw badOption(name, 'an http, https or file address, or a relative one', address);
}
