import { create } from './nodes.js';

const MOST_ENTRIES = 200;
const FREQUENT = ['beforemove', 'change', 'tick'];

/** The few words that stand beside each event's name. */
const GISTS = {
  start: ({ reason, seed }) => `${reason}, ${seed === null ? 'an exact deal' : `seed ${seed}`}`,
  beforemove: ({ move }) => move,
  move: ({ move, cards, auto }) =>
    `${move} ${cards.length > 3 ? `${cards.length} cards` : cards.join(' ')}${auto ? ', automatic' : ''}`,
  undo: ({ moves }) => moves.join(' '),
  redo: ({ moves }) => moves.join(' '),
  win: ({ moveCount }) => `${moveCount} moves`,
  lose: ({ moveCount }) => `${moveCount} moves`,
  hint: ({ move, reason }) => `${move}, ${reason}`,
  change: ({ status }) => status,
  tick: ({ elapsedMs }) => `${Math.floor(elapsedMs / 1000)} s`,
  settings: ({ name, value }) => `${name}: ${value}`,
  error: ({ message }) => message,
};

export function setUpEventLog(game, { log, showsAll, clear }) {
  for (const [name, gistOf] of Object.entries(GISTS)) {
    game.addEventListener(`klondike-${name}`, ({ type, detail }) => {
      if (FREQUENT.includes(name) && !showsAll.checked) return;
      const summary = create('summary', {}, create('b', {}, type), ` ${gistOf(detail)}`);
      const whole = create('pre', {}, JSON.stringify(detail, null, 2));
      log.prepend(create('li', {}, create('details', {}, summary, whole)));
      log.children[MOST_ENTRIES]?.remove();
    });
  }
  clear.addEventListener('click', () => log.replaceChildren());
}
