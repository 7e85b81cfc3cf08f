import { BUILT_IN } from './built-in.js';
import { gameNameOf, Member, tagOf } from './member.js';

/** Which games the collection has: those that are its children, or else the built-in ones. */
export class Roster {
  /** The games on the home screen, in their order. */
  listed: readonly Member[] = [];

  readonly #host: HTMLElement;
  readonly #onCreate: (member: Member) => void;
  readonly #members = new WeakMap<Element, Member>();
  /** The built-in games whose elements the collection has made itself. */
  readonly #own = new Map<string, Member>();

  constructor(host: HTMLElement, onCreate: (member: Member) => void) {
    this.#host = host;
    this.#onCreate = onCreate;
  }

  /**
   * The listed games, and the built-in games that are not listed. Those are never shown, but a backup may hold
   * their data, and must not lose it.
   */
  get all(): Member[] {
    const unlisted = [...BUILT_IN.keys()].filter((name) => !this.find(name));
    return [...this.listed, ...unlisted.map((name) => this.#ownMember(name))];
  }

  find(name: string | null | undefined): Member | undefined {
    return this.listed.find((member) => member.name === name);
  }

  /** Reads the children again. Of two children with one name, the first counts. */
  update({ mayAddBuiltIn }: { mayAddBuiltIn: boolean }): void {
    const own = [...this.#own.values()].map(({ element }): Element => element);
    const children = [...this.#host.children].filter((child) => gameNameOf(child) && !own.includes(child));
    if (children.length || !mayAddBuiltIn) {
      for (const element of own) element.remove();
      this.listed = children
        .filter((child) => child === children.find(({ localName }) => localName === child.localName))
        .map((child) => this.#members.get(child) ?? this.#create(child));
    } else {
      this.listed = [...BUILT_IN.keys()].map((name) => this.#ownMember(name));
      this.#host.append(...this.listed.flatMap(({ element }) => (element.parentNode ? [] : element)));
    }
  }

  #ownMember(name: string): Member {
    if (!this.#own.has(name))
      this.#own.set(name, this.#create(this.#host.ownerDocument.createElement(tagOf(name))));
    return this.#own.get(name)!;
  }

  #create(element: Element): Member {
    const member = new Member(gameNameOf(element)!, element);
    this.#members.set(element, member);
    this.#onCreate(member);
    return member;
  }
}
