import { css } from 'lit';

/** The list of unfinished games. */
export const dealStyles = css`
  .games {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 0;
    list-style: none;
  }
  .games li {
    display: flex;
    gap: 6px;
  }
  .games button:first-child {
    flex: 1;
    flex-wrap: wrap;
    row-gap: 0;
    padding-block: 4px;
    justify-content: space-between;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .games span:first-child {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .games span:last-child {
    font-weight: 400;
  }
`;
