import { createElement, type ReactElement } from 'react';

/**
 * Keeps the game's place in a server's HTML, at the default size that src/ui/styles/frame.ts gives it. `:where`
 * lets any rule of the page win. React 19 moves the element into the head, once for each tag.
 */
export function placeholderStyle(tagName: string, nonce: string | undefined): ReactElement {
  const waiting = `:where(${tagName}[defer-hydration]:not([hidden]))`;
  const rules = [
    `${waiting} { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); overflow: hidden }`,
    `${waiting}::before { content: ''; display: grid; grid-template-columns: minmax(0, 960px); padding-top: min(100svh, 400px + 48%) }`,
    `${waiting} > * { display: none !important }`,
  ];
  return createElement('style', {
    href: tagName,
    precedence: 'low',
    nonce,
    dangerouslySetInnerHTML: { __html: rules.join('\n') },
  });
}
