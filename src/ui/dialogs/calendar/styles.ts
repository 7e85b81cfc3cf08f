import { css } from 'lit';

/** A won day is filled and has a tick, a started day has dots, and today has a ring. */
export const calendarStyles = css`
  .calendar {
    width: 28em;
  }
  .month {
    display: flex;
    align-items: center;
    margin-top: 0.9em;
  }
  .month h3 {
    flex: 1;
    margin: 0;
    font-size: 1.15em;
    text-align: center;
  }
  [dir='rtl'] .month .icon {
    transform: scaleX(-1);
  }
  .calendar table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 0;
  }
  .calendar th {
    padding: 0.4em 0;
    font-weight: 400;
  }
  .calendar td {
    height: 44px;
    padding: 0;
  }
  .calendar td button {
    display: flex;
    flex-direction: column;
    gap: 0;
    width: 100%;
    min-width: 0;
    padding: 0;
    border: 2px solid #0000;
    background-clip: padding-box;
    line-height: 1.1;
  }
  .calendar td .icon {
    width: 1em;
    height: 1em;
    stroke-width: 3.5;
  }
  .calendar td [aria-disabled]:not([class]) {
    background: none;
  }
  .calendar td [aria-disabled][class] {
    opacity: 1;
  }
  .calendar td .begun {
    color: var(--_primary);
    box-shadow: inset 0 0 0 1px;
  }
  .calendar td [aria-current] {
    border-color: var(--_panel-text);
  }
  .calendar td .won[aria-current] {
    box-shadow: inset 0 0 0 2px var(--_panel);
  }
  .badge {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 3em;
    padding: 0 0.8em;
  }
  .earned {
    border-radius: 12px;
    background: linear-gradient(120deg, #ffe9a3, #f2bd3d) #f2bd3d;
    color: #3a2800;
    font-weight: 700;
  }
  .earned .icon {
    fill: currentColor;
  }
  @container (max-height: 560px) and (max-width: 559px) {
    .calendar tr:not(:has(th, button)) {
      display: none;
    }
  }
  @container (max-height: 480px) and (min-width: 560px) {
    .calendar {
      width: 44em;
    }
    .calendar .content {
      display: grid;
      grid-template: 'grid title' auto 'grid month' auto 'grid tally' 1fr / minmax(308px, 1fr) minmax(0, 0.8fr);
      gap: 0 1em;
    }
    .calendar table {
      grid-area: grid;
    }
  }
`;
