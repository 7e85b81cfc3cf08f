import { css } from 'lit';

/** The medals for a first win and for new bests, and the par as a sentence where there is no room for the tiles. */
export const winStyles = css`
  .medals,
  .remarks {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 6px;
    margin-top: 0.5em;
    padding: 0;
  }
  .medals li,
  .clean {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .medals li {
    padding: 0.3em 0.7em;
    border: 1px solid #b98900;
    border-radius: 1.2em;
    animation: medal 0.7s;
  }
  .medals :only-child {
    font-size: 1.2em;
  }
  @keyframes medal {
    from {
      transform: scale(0);
    }
    60% {
      transform: scale(1.12);
    }
  }
  .remarks {
    column-gap: 1em;
  }
  .remarks p {
    margin: 0;
  }
  .clean {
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
    .sheet .win {
      width: 40em;
    }
    .without-tiles {
      display: block;
    }
  }
`;
