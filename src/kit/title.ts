/** The title of a game that gives none: `forty-thieves` is called `Forty Thieves`. */
export const titleOf = (name: string): string =>
  name.replace(/\b\w/g, (letter) => letter.toUpperCase()).replaceAll('-', ' ');
