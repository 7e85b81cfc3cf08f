// Renders the tag with whatever props a test passes to `render`. It does not load the game's script.
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';

const root = createRoot(document.body.appendChild(document.createElement('div')));

window.render = (props) => flushSync(() => root.render(createElement('klondike-game', props)));
