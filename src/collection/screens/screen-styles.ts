import { css } from 'lit';

/** What the collection's calendar and profile add to the styles of the games' own. */
export const screenStyles = css`
  .all-games td [tabindex='0'] {
    outline: 2px dashed var(--_panel-text);
    outline-offset: -1px;
  }
  .all-games td [aria-current]:not(:focus-visible) {
    outline: 0;
  }
  .dailies {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7em, 30%), 1fr));
    gap: 6px;
  }
  .dailies button {
    flex-direction: column;
    gap: 0;
    padding: 0.3em;
    line-height: 1.2;
  }
  .dailies small {
    font-weight: 400;
  }
  .medal {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.5em 0.8em;
    border-radius: 12px;
  }
  .medal:not(.gold) {
    background: var(--_tint);
  }
  .medal > span {
    flex: 1;
  }
  .medal .meter {
    display: block;
    margin-top: 0.3em;
  }
  .medal .icon {
    width: 2em;
    height: 2em;
  }
  .bronze .icon {
    fill: #cd8a4f;
  }
  .silver .icon {
    fill: #ccd3da;
  }
  .about {
    font-size: 0.9em;
  }

  .stats.all-games {
    width: 34em;
  }
  .achievements {
    display: grid;
    gap: 0.7em;
    margin-top: 0.7em;
    padding: 0;
    list-style: none;
  }
  .achievements li {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.8em;
  }
  .achievements b {
    display: block;
  }
  .seal {
    display: flex;
    padding: 0.7em;
    border-radius: 50%;
  }
  .seal:not(.gold) {
    background: var(--_tint);
  }
  .progress {
    display: flex;
    align-items: center;
    gap: 0.6em;
    font-size: 0.9em;
  }

  @container (min-width: 700px) or ((max-height: 480px) and (min-width: 560px)) {
    .calendar.all-games {
      width: 52em;
    }
    .calendar.all-games .content {
      display: grid;
      grid-template: 'days title' auto 'days dailies' 1fr / minmax(308px, 1fr) minmax(0, 1fr);
      gap: 0 1.2em;
    }
    .left {
      grid-area: days;
    }
    .all-games .month {
      margin: 0;
    }
  }
`;
