import { css } from 'lit';

/** The tutorial has fewer controls than the review, so its dock is lower. */
export const tutorialStyles = css`
  .tutorial {
    min-height: min(60px + 7.4em, 40cqh);
  }
  .tutorial .words {
    font-size: 1.1em;
  }
  .dock .meter {
    flex: none;
    margin-block: 4px;
  }
`;
