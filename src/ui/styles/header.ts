import { css } from 'lit';

/** The bar that says what is being played, and holds the readouts. */
export const headerStyles = css`
  .header {
    grid-area: header;
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    min-width: 0;
    height: max(44px, 3em);
    padding-inline: 2px 10px;
  }
  .deal-name {
    display: flex;
    align-items: center;
    gap: 0.25em;
    padding-inline: 8px 4px;
    background: none;
    font-weight: 400;
  }
  .deal-name .icon {
    width: 1.1em;
  }
  /* There is room for two lines. Rules that need both push out the number of the deal. */
  .named {
    min-width: 0;
    max-height: 2.6em;
    overflow: hidden;
    line-height: 1.3em;
    text-align: start;
  }
  .named > * {
    display: block;
  }
  .named > :last-child:not(:first-child) {
    font-size: 0.82em;
  }
  .named > :first-child {
    font-weight: 600;
  }
  .name,
  .name + * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .back {
    flex: none;
    margin-inline: -0.5em;
    padding: 0;
    background: none;
  }
  .back .icon {
    width: 1.7em;
    height: 1.7em;
  }
  .status {
    margin-inline-start: auto;
  }
  .status dl {
    display: flex;
    gap: min(1.1em, 2cqw);
    text-align: center;
    line-height: 1.15;
    white-space: nowrap;
  }
  .status dt {
    font-size: 0.78em;
  }
  .status dd {
    min-width: 2em;
    font-size: 1.15em;
  }

  @container (max-width: 759px) {
    .header {
      /* Larger type than this would push the rules out of a narrow header. */
      font-size: min(0.93em, max(13px, 4.2cqw));
    }
  }
  @container (min-width: 760px) {
    .header {
      height: max(48px, 3.4em);
      padding-inline: 8px 16px;
    }
    .deal-name {
      max-width: min(18em, 25cqw);
    }
  }
  @container (max-height: 480px) and (min-aspect-ratio: 3/2) {
    .header {
      height: max(44px, 3em);
      padding-inline-end: 4px;
    }
    .status dl {
      gap: 0.75em;
    }
    /* A message with a button needs the room. */
    .has-action .status {
      display: none;
    }
  }
  @container (max-height: 480px) and (min-aspect-ratio: 3/2) and (min-width: 520px) {
    .deal-name {
      max-width: 25cqw;
    }
  }
  /* In a very small frame, the readouts have no labels. */
  @container (max-height: 240px) and (min-aspect-ratio: 3/2) {
    .header {
      height: 26px;
      font-size: 0.8em;
    }
    .header button {
      min-width: 26px;
      min-height: 0;
      height: 26px;
    }
    .named {
      max-height: 1.3em;
    }
    .status dt {
      width: 0;
      height: 0;
      overflow: hidden;
    }
  }
`;
