import { Address, setUpLinksWithinPage } from './address.js';
import { drawAttributeControls } from './attribute-controls.js';
import { setUpEventLog } from './event-log.js';
import { GAME, gameInAddress, seatGame, setUpGamePicker, typesOf } from './game.js';
import { Preview } from './preview.js';
import { drawPropertyControls } from './property-controls.js';
import { setUpTabs } from './tabs.js';
import { setUpTakeaway } from './takeaway.js';
import { Workbench } from './workbench.js';

const find = (selector) => document.querySelector(selector);
const form = find('#choices');
/** The listeners for the preview's events are added here, because Reset replaces the preview. */
const stage = find('.hero');
const game = seatGame(find('.preview'));

find('#needs-server').remove();
setUpGamePicker(find('#games'));
drawAttributeControls(game);
drawPropertyControls(form);
setUpLinksWithinPage(find('nav'));
setUpTabs(find('[role="tablist"]'));
setUpEventLog(stage, { log: find('#log'), showsAll: find('#log-all'), clear: find('#clear-log') });

const address = new Address(form);
const workbench = new Workbench({
  form,
  preview: new Preview(game),
  notes: find('#notes'),
  difference: find('#difference'),
});
setUpTakeaway(() => workbench.settledDesign());
address.fillForm();
workbench.apply();

function applyChange() {
  address.dropSharedDeal();
  address.keep();
  workbench.apply();
}

// Styles follow each keystroke. Attributes wait for the whole value, as a new one may deal a new game.
form.addEventListener('input', ({ target }) => workbench.applyProperties(target));
form.addEventListener('change', ({ target }) => {
  if (target.name === 'setup-moves') workbench.keepDealForMoves();
  applyChange();
});
for (const type of typesOf('settings')) {
  stage.addEventListener(type, ({ detail }) => {
    workbench.adopt(detail);
    applyChange();
  });
}
find('#reset').addEventListener('click', () => {
  form.reset();
  workbench.reset();
  applyChange();
});
stage.addEventListener(`${GAME}-start`, () => workbench.compare());
find('#ways').addEventListener('change', () => {
  address.keep();
  workbench.applyProperties();
});
find('#difference button').addEventListener('click', () => {
  workbench.reset();
  applyChange();
  find('#snippet').focus();
});
addEventListener('hashchange', () => {
  if (gameInAddress() !== GAME) return location.reload();
  address.fillForm();
  workbench.apply();
});
