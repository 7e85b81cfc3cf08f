// The script of embed.html: it shows the game that the address names, and passes its events to the parent page.
import { badOption, KlondikeError } from '../core/errors.js';
import { GAME_TITLES } from '../entries/titles.js';
import type { Details } from '../session/events.js';
import { readAddress, tidyAddress } from './address.js';
import { scopedStorageKey, tellParent } from './parent.js';
import { showProblem } from './problems.js';

const MIN_WIDTH = 280;

const FORWARDED_EVENTS = ['start', 'move', 'win', 'lose', 'goal', 'error'];

/** The game takes the default for a bad value, and shows nothing. It shows its other errors itself. */
const ADDRESS_ERRORS = ['bad-option', 'too-large'];

/** What `game` in the address may name. `prefix` begins the names of the element's own events. */
const ELEMENTS = new Map(
  Object.entries(GAME_TITLES).map(([game, title]) => [game, { tag: `${game}-game`, prefix: game, title }]),
);
ELEMENTS.set('collection', { tag: 'solitaire-collection', prefix: 'solitaire', title: 'Solitaire' });

function showError({ code, message }: Details['error']): void {
  if (ADDRESS_ERRORS.includes(code)) showProblem(`Check the game's address: ${message}.`);
}

function report(prefix: string, { code, message }: KlondikeError): void {
  showError({ code, message });
  tellParent(`${prefix}-error`, { code, message });
}

function forwardEvents(prefix: string): void {
  for (const type of FORWARDED_EVENTS.map((name) => `${prefix}-${name}`)) {
    addEventListener(type, (event) => tellParent(type, (event as CustomEvent).detail));
  }
  addEventListener(`${prefix}-error`, (event) => showError((event as CustomEvent<Details['error']>).detail));
}

function createElement(tag: string, prefix: string): HTMLElement {
  const { observedAttributes } = customElements.get(tag) as unknown as { observedAttributes: string[] };
  const { attributes, colors, errors } = readAddress(new URL(location.href), observedAttributes);
  for (const error of errors) report(prefix, error);
  attributes.set('storage-key', scopedStorageKey(attributes.get('storage-key') ?? ''));
  document.documentElement.lang = attributes.get('lang') ?? 'en';

  const element = document.createElement(tag);
  for (const [name, value] of attributes) element.setAttribute(name, value);
  for (const [name, color] of colors) element.style.setProperty(`--solitaire-${name}`, color);
  return element;
}

async function start(): Promise<void> {
  const name = new URLSearchParams(location.search).get('game') || 'klondike';
  const chosen = ELEMENTS.get(name.toLowerCase());
  if (!chosen)
    return report('solitaire', badOption('game', `one of ${[...ELEMENTS.keys()].join(', ')}`, name));

  const { tag, prefix, title } = chosen;
  document.title = title;
  try {
    await import(new URL(`${tag}.js`, location.href).href);
  } catch {
    const message = `The game could not be loaded. Its whole folder must be on a web server. In a sandboxed frame, that server must also send "Access-Control-Allow-Origin: *".`;
    showProblem(message);
    return report(prefix, new KlondikeError('load-failed', message));
  }
  for (const { prefix } of ELEMENTS.values()) forwardEvents(prefix);
  document.querySelector('main')!.append(createElement(tag, prefix));
}

/** A frame that is too narrow for the toolbar shows the whole page smaller. */
function fitFrame(): void {
  const isNarrow = innerWidth > 0 && innerWidth < MIN_WIDTH;
  document.body.style.setProperty('--scale', isNarrow ? String(innerWidth / MIN_WIDTH) : null);
}

// The element reads a share link from the address by itself, so the address has to be changed.
history.replaceState(null, '', tidyAddress(location.href));
addEventListener('resize', fitFrame);
fitFrame();
void start();
