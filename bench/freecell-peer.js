// The programs of Debian's freecell-solver-bin, which FreeCell is checked against and timed beside.
import { execFileSync, spawnSync } from 'node:child_process';

const PRESET = ['-l', 'lg'];

const run = (program, options, input) =>
  execFileSync(program, options, { input, encoding: 'utf8', stdio: 'pipe' });

/** Undefined when fc-solve is not installed. */
export const peerVersion = () => /version (\S+)/.exec(spawnSync('fc-solve', ['--version']).stdout ?? '')?.[1];

/** A column to a line. */
export const peerBoard = (number) => run('make-microsoft-freecell-board', ['-t', String(number)]);

/** fc-solve's win in its own notation, or null if it finds none. */
export function peerWin(board) {
  const { stdout } = spawnSync('fc-solve', [...PRESET, '-m', '-snx', '-'], {
    input: board,
    encoding: 'utf8',
  });
  if (!stdout.includes('This game is solveable')) return null;
  return stdout.match(/\b[1-8a-d][1-8a-dh](v[\da-f]+)?\b(?=[ \n])(?=[^]*This game)/g).join(' ');
}

/** The CPU time of fc-solve's own driver for a range of deals: one process, which prints no moves. */
export function peerMs(first, last) {
  const command = ['freecell-solver-range-parallel-solve', first, last, last, ...PRESET].join(' ');
  // Node does not give a child's CPU time, but the shell's `times` does, on its last line.
  const times = run('bash', ['-c', `${command} > /dev/null && times`])
    .trim()
    .split('\n')
    .at(-1);
  return [...times.matchAll(/(\d+)m([\d.,]+)s/g)].reduce(
    (ms, [, minutes, seconds]) => ms + (minutes * 60 + Number(seconds.replace(',', '.'))) * 1000,
    0,
  );
}

/** Plays a line of fc-solve's: columns 1 to 8, cells a to d, h for home, and `v` before a length in hexadecimal. */
export function playPeerLine(game, line) {
  const pileOf = (sign) => (/\d/.test(sign) ? `t${sign}` : `c${'abcd'.indexOf(sign) + 1}`);
  for (const [source, target, , length] of line.split(' ')) {
    const from = pileOf(source);
    const to = target === 'h' ? 'f' : pileOf(target);
    // The length of a run is written only when it goes to an empty column. Elsewhere just one length fits.
    const fitting = game.legalMoves().find((move) => move.startsWith(from + to));
    game = game.play(length ? `${from}${to}:${parseInt(length, 16)}` : (fitting ?? from + to));
  }
  return game;
}
