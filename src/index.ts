// The package's main entry is Klondike.
export * from './games/klondike/index.js';
