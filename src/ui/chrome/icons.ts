import { html } from 'lit';

/** Each icon is an SVG path that is stroked on a 24 × 24 grid. */
const ICONS = {
  new: 'M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 9v6M9 12h6',
  restart: 'M4.5 14a8 8 0 1 0 2-7.6L4 9M4 4v5h5',
  undo: 'M8 5 4 9l4 4M4 9h11a5 5 0 0 1 0 10h-4',
  redo: 'm16 5 4 4-4 4M20 9H9a5 5 0 0 0 0 10h4',
  hint: 'M10 21h4M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  finish: 'm5 6 6 6-6 6M13 6l6 6-6 6',
  pause: 'M8 5v14M16 5v14',
  resume: 'M8 5v14l11-7z',
  rewind: 'M6 5v14M19 5v14L9 12z',
  settings: 'M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 0-.01M6 17a2.5 2.5 0 1 0 0-.01',
  rules: 'M5 6h14M5 12h14M5 18h8',
  stats: 'M6 20v-7M12 20V4M18 20V9',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  help: 'M3 12a9 9 0 1 0 0-.01M9.5 9.5c0-3 5-3 5 0 0 2-2.5 2-2.5 4M12 17v.01',
  calendar: 'M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4',
  review: 'M4 10.5a6.5 6.5 0 1 0 0-.01M15.5 15.5 21 21M9 8v5l4-2.5z',
  tutorial: 'm2 9 10-5 10 5-10 5zM6 11.5V16c3 3 9 3 12 0v-4.5M22 9v6',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  challenge: 'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4c0 4 2 5 4 5M16 6h4c0 4-2 5-4 5M12 14v6M8 20h8',
  windowed: 'M9 4v5H4M20 9h-5V4M15 20v-5h5M4 15h5v5',
  earlier: 'm15 5-7 7 7 7',
  later: 'm9 5 7 7-7 7',
  open: 'm5 9 7 7 7-7',
  more: 'M4 12a1 1 0 1 0 0-.01M11 12a1 1 0 1 0 0-.01M18 12a1 1 0 1 0 0-.01',
  back: 'M10 6h8a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V8a2 2 0 0 1 2-2zM4 16V6a3 3 0 0 1 3-3h7M12.5 10.5v6l4-3z',
  close: 'm6 6 12 12M18 6 6 18',
  done: 'm5 13 4 4L19 7',
  late: 'M3 12a9 9 0 1 0 0-.01M12 7.5V12l3 2',
  star: 'm12 3 2.7 6 6.3.6-4.7 4.3 1.4 6.3L12 17l-5.7 3.2 1.4-6.3L3 9.6 9.3 9z',
};

export type IconName = keyof typeof ICONS;

export const icon = (name: IconName) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${ICONS[name]}></path></svg>`;
