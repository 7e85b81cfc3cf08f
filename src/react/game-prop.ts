import { createElement, forwardRef, useCallback, useImperativeHandle, useRef, type ElementType } from 'react';
import type { CollectionElement } from '../collection/element.js';
import type { Component } from './component.js';

/**
 * Sets the collection's `game` only when the prop changes. @lit/react sets every property on every render, which
 * would take the player out of the game that they have opened since.
 */
export function withGameProp<Element extends CollectionElement, OwnProps>(
  Inner: Component<Element, OwnProps>,
): Component<Element, OwnProps> {
  const Outer = forwardRef<Element, { game?: string | null }>(({ game, ...props }, ref) => {
    const element = useRef<Element | null>(null);
    const attach = useCallback(
      (node: Element | null) => {
        element.current = node;
        if (node) node.game = game;
      },
      [game],
    );
    useImperativeHandle(ref, () => element.current!, []);
    return createElement(Inner as ElementType, { ...props, ref: attach });
  });
  return Object.assign(Outer, { displayName: Inner.displayName }) as Component<Element, OwnProps>;
}
