/** The size that the test runner gives each page in Chromium and Firefox. */
export const DEFAULT_VIEWPORT = { width: 800, height: 600 };
