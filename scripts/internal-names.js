// Property names that the classic script shortens. A name may be listed only if no page, stored
// value, locale, platform object or Lit class uses it, and it is never looked up from a text.
// Leaving a name out costs a few bytes and nothing else.
const NAMES = {
  engine: 'fields listed mostHome origin previous total',
  solver: `after allows columns cost cursor fits forget grow heightOf heights holdings isCrowded isDead judge
    keyHigh keyLow limited line recycles spotOf steps talon turnsTo`,
  play: `advance advisor again ask autoplay beaten catchUp choose clock commit config configure dealAgain
    dealer dealFromAttributes fault feats firstGame follow fromSaved isDealing isEnabled isInProgress
    isOffered isPaused isRunning isThinking isWon ledger linkIn memory moveMs needRound noteHint noteLink plan
    playAutomatic post publicSettings read refresh report reportUnreadable rest review save savedUnder saveTable seat
    setPaused setShown settled sleep startReview storage toSaved updateChoices updateLedger wake wishes write`,
  table: `activate aim base box cardHeight cardWidth carry columnsTop drop fan gap grip hasSides held isLarge
    keepUp kind layout least maxCardWidth most movesFrom notePicked order piles playBest playHome point press
    putBack rebuff release spot strips turnStock`,
  element: `act afterRender animation announcer beforeRender board cardNode clothes commands  depth
    dialogs director dragOffset endShow flush hand hats hear hinted inner isAsking isDeal isHeld isLocked
    isTrayOpen letGo measure moveFocus moveTo node nodeAt notice notify outer panel radius raise regalia room
    say send session show shown skipsRender sway targets transformTo turn watch`,
};

export const INTERNAL_NAMES = new RegExp(`^(${Object.values(NAMES).join(' ').split(/\s+/).join('|')})$`);
