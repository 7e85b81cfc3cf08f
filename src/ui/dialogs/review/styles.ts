import { css } from 'lit';

/** The playback buttons and the slider. */
export const reviewStyles = css`
  .transport {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 6px;
  }
  .track {
    position: relative;
    flex: 1 6em;
  }
  .track input {
    display: block;
    width: 100%;
    height: 44px;
    margin: 0;
    accent-color: var(--_primary);
    cursor: pointer;
    touch-action: none;
  }
  /* This marks the last position known to be winnable. The slider's thumb is about 16px wide. */
  .turning {
    position: absolute;
    top: 3px;
    left: calc(2px + (100% - 16px) * var(--_share));
    border: 6px solid #0000;
    border-top: 9px solid #e5484d;
    forced-color-adjust: none;
  }
`;
