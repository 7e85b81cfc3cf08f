import { createComponent } from '@lit/react';
import * as React from 'react';
import { placeholderStyle } from './placeholder.js';

/** For each handler prop, such as `onWin`, the types of the events that call it. */
type EventTypes = Readonly<Record<string, readonly string[]>>;

type Handlers<Types extends EventTypes, Events> = {
  [Prop in keyof Types]?: (event: Events[Types[Prop][number] & keyof Events]) => void;
};

type Style = React.CSSProperties | (React.CSSProperties & Record<`--${string}`, string | number | undefined>);

/** The element's own attributes and handlers, and then whatever React takes on any HTML element. */
export type Props<Element, Attributes, Types extends EventTypes, Events> = Attributes &
  Handlers<Types, Events> &
  Omit<React.HTMLAttributes<Element>, keyof Attributes | keyof Types | 'style'> & { style?: Style };

export type Component<Element, OwnProps> = React.ForwardRefExoticComponent<
  OwnProps & React.RefAttributes<Element>
>;

export function componentFor<Element extends HTMLElement, OwnProps>(
  displayName: string,
  tagName: string,
  elementClass: new () => Element,
  eventTypes: EventTypes,
): Component<Element, OwnProps> {
  // @lit/react binds each prop to one event, but a prop of ours may stand for several. Each event therefore gets an
  // inner prop of its own name, and `Outer` gives the handler to all of them.
  const events = Object.fromEntries(
    Object.values(eventTypes).flatMap((types) => types.map((type) => [type, type])),
  );
  const Tag = createComponent({ react: React, tagName, elementClass, events }) as React.ElementType;

  const Outer = React.forwardRef<Element, { nonce?: string }>((props, ref) => {
    // @lit/react would set an unset prop at every render, and so erase what a collection has passed to its game.
    const tagProps = Object.entries(props as Record<string, unknown>)
      .filter(([, value]) => value !== undefined && value !== null)
      .flatMap(([name, value]) => (eventTypes[name] ?? [name]).map((inner) => [inner, value] as const));
    return React.createElement(
      React.Fragment,
      null,
      placeholderStyle(tagName, props.nonce),
      // @lit/react removes `defer-hydration` when it has set the properties and added the listeners.
      React.createElement(Tag, { ...Object.fromEntries(tagProps), ref, 'defer-hydration': '' }),
    );
  });
  return Object.assign(Outer, { displayName }) as Component<Element, OwnProps>;
}
