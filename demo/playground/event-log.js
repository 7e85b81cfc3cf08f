import { typesOf } from './game.js';
import { create } from './nodes.js';

const MAX_ENTRIES = 200;
const FREQUENT = ['beforemove', 'change', 'save', 'tick'];

/** The few words that stand beside each event's name. */
const GISTS = {
  beforestart: ({ reason }) => reason,
  start: ({ reason, seed }) => `${reason}, ${seed === null ? 'an exact deal' : `seed ${seed}`}`,
  beforemove: ({ move }) => move,
  move: ({ move, cards, auto }) =>
    `${move} ${cards.length > 3 ? `${cards.length} cards` : cards.join(' ')}${auto ? ', automatic' : ''}`,
  undo: ({ moves, reason }) => `${moves.join(' ')}, ${reason}`,
  redo: ({ moves }) => moves.join(' '),
  win: ({ moveCount }) => `${moveCount} moves`,
  lose: ({ moveCount }) => `${moveCount} moves`,
  goal: ({ goalStatus }) => goalStatus,
  hint: ({ move, reason }) => `${move}, ${reason}`,
  change: ({ status }) => status,
  tick: ({ elapsedMs }) => `${Math.floor(elapsedMs / 1000)} s`,
  settings: ({ name, value }) => `${name}: ${value}`,
  share: (_, { shareData }) => shareData.url,
  dialog: ({ name }) => name,
  save: () => '',
  error: ({ message }) => message,
  switch: ({ game }) => game ?? 'the home screen',
  achievement: ({ id }) => id,
};

export function setUpEventLog(stage, { log, showsAll, clear }) {
  for (const [name, gistOf] of Object.entries(GISTS)) {
    const note = (event) => {
      const { type, detail } = event;
      if (FREQUENT.includes(name) && !showsAll.checked) return;
      const summary = create('summary', {}, create('b', {}, type), ` ${gistOf(detail, event)}`);
      const whole = create('pre', {}, JSON.stringify(detail, null, 2));
      log.prepend(create('li', {}, create('details', {}, summary, whole)));
      log.children[MAX_ENTRIES]?.remove();
    };
    for (const type of typesOf(name)) stage.addEventListener(type, note);
  }
  clear.addEventListener('click', () => log.replaceChildren());
}
