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

export const optionOfAttribute = <Name extends string>(
  names: readonly Name[],
  attribute: string,
): Name | undefined => names.find((name) => attributesOf(name).includes(attribute));

/** A property that was set before the element was defined hides its accessor. This removes it, and passes it to `set`. */
export function takeEarlyProperties(
  element: HTMLElement,
  names: readonly string[],
  set: (name: string, value: unknown) => void,
): void {
  for (const name of names.filter((candidate) => Object.hasOwn(element, candidate))) {
    const value: unknown = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    set(name, value);
  }
}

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
