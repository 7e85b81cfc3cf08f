import { css } from 'lit';

/** The solver's answers and Rewind arrive late. They take their room above the other buttons, which stay in place. */
export const loseStyles = css`
  .lose .content {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    column-gap: 0.7em;
  }
  .lose :is(h2, dl, .actions),
  .lose ::slotted(*) {
    flex: 100%;
  }
  .verdict {
    flex: 100 16em;
  }
  .lose .content > button {
    flex: auto;
    margin-top: 0.7em;
  }
  /* The header has the same figures, and the player wants to see the cards. */
  @container (max-height: 640px) {
    .lose dl {
      display: none;
    }
  }
`;
