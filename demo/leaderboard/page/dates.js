// A day is read as midnight in UTC, so it is written there too, wherever the reader is.
const writer = (/** @type {Intl.DateTimeFormatOptions} */ options) => (/** @type {string} */ day) =>
  new Date(day).toLocaleDateString('en', { ...options, timeZone: 'UTC' });

export const fullDate = writer({ dateStyle: 'full' });
export const shortDate = writer({ month: 'long', day: 'numeric' });
