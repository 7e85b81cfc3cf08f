import { applyAttributes, drawAttributeControls } from './attribute-controls.js';
import { setUpEventLog } from './event-log.js';
import { create, showProblem } from './nodes.js';
import { applyProperties, drawPropertyControls } from './property-controls.js';
import { setUpCopying, snippetFor } from './snippet.js';
import { setUpTabs } from './tabs.js';

const find = (selector) => document.querySelector(selector);
const game = find('klondike-game');
const form = find('#choices');
let attributes;

/** A language may arrive at any time: the game changes over when it does. */
function loadLanguage(field) {
  const src = `../dist/locales/${field.value}.min.js`;
  showProblem(field, '');
  if (field.value === 'en' || find(`script[src="${src}"]`)) return;
  const script = document.head.appendChild(create('script', { src }));
  script.addEventListener('error', () => {
    script.remove();
    showProblem(field, `${src} could not be loaded.`);
  });
}

function showChoices(unfinished) {
  find('#snippet').textContent = snippetFor(attributes, applyProperties(form, game, unfinished));
  find('#copied').textContent = '';
}

function applyChoices() {
  attributes = applyAttributes(form, game);
  loadLanguage(form.elements.lang);
  showChoices();
}

find('#needs-server').remove();
drawAttributeControls(game);
drawPropertyControls(form);
setUpTabs(find('[role="tablist"]'));
setUpEventLog(game, { log: find('#log'), showsAll: find('#log-all'), clear: find('#clear-log') });
setUpCopying(find('#copy'), find('#snippet'), find('#copied'));
applyChoices();

// Styles follow each keystroke. Attributes wait for the whole value, as a new one may deal a new game.
form.addEventListener('input', ({ target }) => showChoices(target));
form.addEventListener('change', applyChoices);
// The fields get their first values back only after this event.
form.addEventListener('reset', () => setTimeout(applyChoices));
