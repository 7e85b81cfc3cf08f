import { LitElement } from 'lit';
import { attributeName } from '../session/option.js';

interface Access<Element> {
  get(element: Element, name: string): unknown;
  set(element: Element, name: string, value: unknown): void;
}

/**
 * `storageKey` is read from `storage-key`, and also from `storagekey`. React writes the second form
 * on a server, and in a browser until the tag is defined.
 */
export const attributesOf = (property: string): string[] => [
  ...new Set([attributeName(property), property.toLowerCase()]),
];

/**
 * Defines an attribute and a property for each option. Lit's reactive properties are not used, because they would
 * not report a bad value or let the host page read it back.
 */
export function defineOptionProperties<Element>(
  elementClass: { readonly prototype: Element },
  names: readonly string[],
  access: Access<Element>,
): void {
  Object.defineProperty(elementClass, 'observedAttributes', {
    configurable: true,
    get(this: typeof LitElement) {
      return [...Reflect.get(LitElement, 'observedAttributes', this), ...names.flatMap(attributesOf)];
    },
  });
  for (const name of names) {
    Object.defineProperty(elementClass.prototype, name, {
      configurable: true,
      get(this: Element) {
        return access.get(this, name);
      },
      set(this: Element, value: unknown) {
        access.set(this, name, value);
      },
    });
  }
}
