import { css } from 'lit';

/** The achievements, and the par as a sentence where there is no room for the tiles. */
export const winStyles = css`
  .feat {
    display: inline-flex;
    gap: 0.2em;
    margin: 0.4em 0.4em 0;
    color: var(--_primary);
    font-weight: 600;
  }
  ::slotted([slot='win-extra']) {
    margin-top: 0.7em;
  }
  .without-tiles {
    display: none;
  }
  @container (max-height: 480px) {
    .without-tiles {
      display: block;
    }
  }
`;
