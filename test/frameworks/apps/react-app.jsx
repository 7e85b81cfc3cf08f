import 'klondike-game';
import { StrictMode, useEffect, useRef, useState } from 'react';
import puzzle from './puzzle.json';

function Game() {
  const [renders, setRenders] = useState(0);
  const [wins, setWins] = useState([]);
  const [isPuzzle, setIsPuzzle] = useState(true);
  const [lastMove, setLastMove] = useState('');
  const table = useRef(null);

  // Hydration attaches no `on…` property of a custom element, so what must not be missed is heard here.
  useEffect(() => {
    const mounted = new AbortController();
    const onWin = ({ detail }) => setWins((earlier) => [...earlier, detail.score]);
    table.current.addEventListener('klondike-win', onWin, { signal: mounted.signal });
    return () => mounted.abort();
  }, []);

  return (
    <main>
      <button id="render" onClick={() => setRenders(renders + 1)}>
        {renders}
      </button>
      <button id="clear" onClick={() => setIsPuzzle(false)}>
        Free play
      </button>
      <output>{wins.join()}</output>
      <code>{lastMove}</code>
      <klondike-game
        ref={table}
        draw={isPuzzle ? 3 : undefined}
        seed={isPuzzle ? puzzle.seed : undefined}
        scoring={isPuzzle ? 'vegas' : null}
        setupMoves={isPuzzle ? puzzle.setupMoves : undefined}
        noUndo={isPuzzle}
        readonly={false}
        auto-move="off"
        passes="unlimited"
        theme={renders % 2 ? 'dark' : 'light'}
        strings={JSON.stringify({ 'button.new': `Deal ${renders}` })}
        onklondike-move={({ detail }) => setLastMove(detail.move)}
      >
        <p slot="win">Rendered {renders} times</p>
      </klondike-game>
    </main>
  );
}

export const app = (
  <StrictMode>
    <Game />
  </StrictMode>
);
