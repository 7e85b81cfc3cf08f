// localStorage as browsers share it between processes: each tab has a copy, and hears of writes late.

export class Disk {
  items = {};
  /** A full disk takes only what makes an item no longer. */
  isFull = false;

  #views = [];

  /** A new tab's storage. */
  view() {
    const copy = { ...this.items };
    const unheard = [];
    const change = (items, name, text) => (text === null ? delete items[name] : (items[name] = text));
    const write = (name, text) => {
      change(copy, name, text);
      change(this.items, name, text);
      // What others wrote there before is overwritten, so this tab never gets to see it.
      for (const earlier of unheard) earlier.isMoot ||= earlier.name === name;
      for (const other of this.#views) if (other !== unheard) other.push({ name, text });
    };
    this.#views.push(unheard);
    return {
      names: () => Object.keys(copy),
      getItem: (name) => copy[name] ?? null,
      removeItem: (name) => name in copy && write(name, null),
      setItem: (name, text) => {
        if (this.isFull && text.length > (copy[name]?.length ?? 0)) throw new Error('the quota is used up');
        if (text !== copy[name]) write(name, text);
      },
      /** Lets the tab hear of what others have written, one item at a time. Gives how many there were. */
      deliver(onChange) {
        let count = 0;
        for (; unheard.length; count++) {
          const { name, text, isMoot } = unheard.shift();
          if (!isMoot) change(copy, name, text);
          onChange(name);
        }
        return count;
      },
    };
  }
}
