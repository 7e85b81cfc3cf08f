// A failed assertion is cloned on its way to the terminal. One that holds a DOM node cannot be,
// and would hang the whole file without a word.
globalThis.__WTR_CONFIG__.testFrameworkConfig.rootHooks = {
  afterEach() {
    const error = this.currentTest?.err;
    if (!error) return;
    try {
      structuredClone([error.actual, error.expected]);
    } catch {
      error.actual = error.expected = undefined;
    }
  },
};

// An error in a Lit update is a rejected promise, which Mocha would let pass.
addEventListener('unhandledrejection', ({ reason }) => {
  throw reason;
});
