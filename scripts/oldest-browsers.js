/** Lightning CSS takes a version as one number. */
const version = (major, minor = 0) => (major << 16) | (minor << 8);

/** The oldest browsers that docs/embedding.md promises to support. */
export const OLDEST_BROWSERS = { chrome: version(108), firefox: version(112), safari: version(16, 4) };
