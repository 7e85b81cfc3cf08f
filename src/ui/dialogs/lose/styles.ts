import { css } from 'lit';

/** The solver's answers and Rewind arrive late. They take their room above the other buttons, which stay in place. */
export const loseStyles = css`
  /* In this direction, a sheet that grows too tall loses its top instead of its buttons. */
  .sheet .lose {
    display: flex;
    flex-direction: column-reverse;
    /* A scroll bar that appeared late would push the buttons aside. */
    scrollbar-width: none;
  }
  .sheet .lose .close {
    position: absolute;
    inset: auto;
    inset-inline-end: 6px;
    bottom: 6px;
  }
  .lose .content {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
  }
  .lose :is(h2, dl, .actions),
  .lose ::slotted(*) {
    grid-column: 1 / -1;
  }
  .lose .content > button {
    grid-column: 2;
    align-self: end;
    margin-block-start: 0.7em;
    margin-inline-start: 0.7em;
  }
  @container (max-height: 480px) or (max-width: 359px) {
    .lose .actions .icon {
      display: none;
    }
  }
`;
