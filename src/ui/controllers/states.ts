/** Sets the custom states, for `:state()`, in the browsers that have them. */
export function showStates(internals: ElementInternals | undefined, wanted: readonly unknown[]): void {
  if (!internals?.states || !CSS.supports('selector(:state(a))')) return;
  for (const state of ['dealing', 'playing', 'won', 'lost', 'paused']) {
    internals.states[wanted.includes(state) ? 'add' : 'delete'](state);
  }
}
