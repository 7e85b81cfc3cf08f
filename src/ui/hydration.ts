/**
 * A server marks a tag with `defer-hydration`, and the framework removes the mark once it has set the properties.
 * An update before that would deal a game with the default rules.
 */
export function afterHydration(
  element: Element,
  update: () => void | Promise<unknown>,
): void | Promise<unknown> {
  if (!element.hasAttribute('defer-hydration')) return update();
  return new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      observer.disconnect();
      resolve(afterHydration(element, update));
    });
    observer.observe(element, { attributeFilter: ['defer-hydration'] });
  });
}
