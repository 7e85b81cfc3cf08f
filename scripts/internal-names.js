// Property names that the classic script shortens. A name may be listed only if no page, stored
// value, locale, platform object or Lit class uses it, and it is never looked up from a text.
// Leaving a name out costs a few bytes and nothing else.
import { readdirSync, readFileSync } from 'node:fs';

const NAMES = {
  engine: 'fields from listed mostHome origin previous total',
  solver: `after allows columns cost cursor fits forget grow heightOf heights holdings isCrowded isDead judge
    keyHigh keyLow limited line recycles spotOf steps talon turnsTo`,
  play: `advance advisor again ask autoplay beaten catchUp choose clock commit config configure dealAgain
    dealer dealFromAttributes fault feats firstGame follow fromSaved isDealing isEnabled isInProgress
    isOffered isPaused isRunning isThinking isWon ledger linkIn memory moveMs needRound noteHint noteLink plan
    playAutomatic post predecessor publicSettings read refresh report reportUnreadable rest review save savedUnder saveTable seat
    setPaused setShown settled sleep startReview storage toSaved updateChoices updateLedger wake wishes write`,
  table: `activate aim base box cardHeight cardWidth carry columnsTop drop fan gap grip hasSides held isLarge
    keepUp kind layout least maxCardWidth most movesFrom notePicked order piles playBest playHome point press
    putBack rebuff release spot strips turnStock`,
  element: `act afterRender animation announcer beforeRender board cardNode clothes commands  depth
    dialogs director dragOffset endShow flush hand hats hear hinted inner isAsking isDeal isHeld isLocked
    isTrayOpen land letGo measure moveFocus moveTo node nodeAt notice notify outer panel radius raise regalia room
    say send session show shown skipsRender  shake table  targets transformTo turn watch`,
};

/** The commonest letters of minified code, less those that are property names already. */
const LETTERS = 'enriaocludfpmhgvbkjqzEINORBFGLMPUVWXYZ_$';

/** Each source file, as the set of its words. */
const sourceWords = () =>
  readdirSync('src', { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.startsWith('locales'))
    .map((file) => new Set(readFileSync(`src/${file}`, 'utf8').match(/\w+/g)));

/**
 * The short form of each name. Two names may share one if no file has both, since every object has
 * all its properties declared in one file.
 */
export function shortNames() {
  const files = sourceWords();
  const filesOf = (name) => files.filter((words) => words.has(name));
  const names = Object.values(NAMES).join(' ').split(/\s+/);
  const forms = [...LETTERS, ...[...LETTERS].map((letter) => `${letter}0`)];
  const short = {};
  for (const name of names.sort((a, b) => filesOf(b).length - filesOf(a).length)) {
    const taken = filesOf(name).flatMap((words) =>
      names.filter((other) => words.has(other)).map((other) => short[other]),
    );
    short[name] = forms.find((form) => !taken.includes(form));
  }
  return short;
}
