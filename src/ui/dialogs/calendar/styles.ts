import { css } from 'lit';

/** A day won on time is filled and has a tick, a late win has a clock, a started day has dots, and today has a ring. */
export const calendarStyles = css`
  .calendar {
    width: 28em;
  }
  .intro .actions button {
    font-size: 1.1em;
  }
  .complete {
    display: flex;
    align-items: center;
    gap: 0.4em;
    min-height: 44px;
    padding: 0.3em 0.6em;
    border-radius: 12px;
    background: var(--_tint);
    font-weight: 600;
  }
  .month {
    display: flex;
    align-items: center;
    margin-top: 0.6em;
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
    padding: 0.2em 0;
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
  .calendar :is(td, .legend) .icon {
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
  .calendar .late {
    color: var(--_primary);
    box-shadow: inset 0 0 0 2px;
  }
  .calendar :is(td, .legend) .late .icon {
    stroke-width: 2.8;
  }
  .calendar td [aria-current] {
    border-color: var(--_panel-text);
  }
  .calendar td .won[aria-current] {
    box-shadow: inset 0 0 0 2px var(--_panel);
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 0.8em;
    margin-top: 0.4em;
    padding: 0;
    font-size: 0.86em;
  }
  .legend li {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .legend span {
    display: flex;
    padding: 0.35em;
    border-radius: 6px;
    background: var(--_tint);
  }
  .legend .won {
    background: var(--_primary);
    color: var(--_on-primary);
  }
  .calendar .badge {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    min-height: 2em;
    margin-top: 0.4em;
    padding: 0 0.8em;
    border-radius: 12px;
  }
  @container (max-width: 559px) {
    .calendar tr:not(:has(th, button)) {
      display: none;
    }
  }
  @container (max-height: 480px) and (min-width: 560px) {
    .calendar {
      width: 46em;
    }
    .calendar .content {
      display: grid;
      grid-template: 'days title' auto 'days intro' auto 'days tally' 1fr / minmax(308px, 1fr) minmax(0, 1fr);
      gap: 0 1em;
      padding-block: 0;
    }
    .calendar h2 {
      margin-top: 6px;
    }
    .days {
      grid-area: days;
    }
    .month {
      margin: 0;
    }
  }
`;
