/** Each game's folder, and its name as a global and in its class. Klondike is the package's main entry. */
export const GAMES = {
  klondike: 'Klondike',
  freecell: 'FreeCell',
  spider: 'Spider',
  pyramid: 'Pyramid',
  tripeaks: 'TriPeaks',
  golf: 'Golf',
};
