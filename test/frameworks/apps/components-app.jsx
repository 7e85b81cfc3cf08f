import { GolfGame, KlondikeGame, SolitaireCollection } from 'klondike-game/react';
import { StrictMode, useRef, useState } from 'react';
import puzzle from './puzzle.json';

/** It renders again at each move, while the collection around it does not. */
function CountingGolf() {
  const [moves, setMoves] = useState(0);
  return <GolfGame wrap theme={undefined} data-moves={moves} onMove={() => setMoves(moves + 1)} />;
}

function Page() {
  const [heard, setHeard] = useState([]);
  const hear = ({ type }) => setHeard((earlier) => [...earlier, type]);
  const golf = useRef(null);
  const [inCollection, setInCollection] = useState([]);
  const hearCollection = ({ type }) => setInCollection((earlier) => [...earlier, type]);

  return (
    <main>
      <KlondikeGame
        draw={3}
        seed={puzzle.seed}
        setupMoves={puzzle.setupMoves.split(' ')}
        autoMove="off"
        strings={{ 'button.new': `Deal ${heard.length}` }}
        onStart={hear}
        onBeforeMove={hear}
        onWin={hear}
      >
        <p slot="win">Well done</p>
      </KlondikeGame>
      <GolfGame ref={golf} style={{ height: 300 }} wrap />
      <div style={{ display: 'flex', justifyContent: 'center' }}>
        <GolfGame />
      </div>
      <GolfGame hidden />
      <SolitaireCollection
        game={undefined}
        cardBack="plaid"
        onError={hearCollection}
        onSwitch={hearCollection}
        onStart={hearCollection}
      />
      <SolitaireCollection id="chosen" game="golf" theme="dark">
        <CountingGolf />
      </SolitaireCollection>
      <button onClick={() => golf.current.playMove('d')}>Draw</button>
      <output>{heard.join(' ')}</output>
      <div>
        <code>{inCollection.toSorted().join(' ')}</code>
      </div>
    </main>
  );
}

export const app = (
  <StrictMode>
    <Page />
  </StrictMode>
);
