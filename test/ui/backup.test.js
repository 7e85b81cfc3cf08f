import { expect } from '@open-wc/testing';
import { keys } from '../support/input.js';
import { EASY } from './deals.js';
import {
  dialog,
  eventually,
  figuresIn,
  focused,
  labelsIn,
  mount,
  mountAfter,
  mountWon,
  movesOf,
  open,
  press,
  replace,
  setDate,
  spoken,
  textOf,
} from './page.js';
import './plain-paint.js';
import { boxOf } from './table-view.js';

const RESTORED = 'Backup restored.';
const TOO_LARGE = 'That file is too large to be a backup. Nothing was changed.';
const UNUSABLE =
  'That file is damaged, is from a newer version, or isn’t a backup of this game. Nothing was changed.';

const fileOf = (text) => new File([text], 'backup.json');
const fileInput = (el) => dialog(el).querySelector('[type=file]');

/** Presses Save backup, and returns the file that the browser was asked to save. */
async function download(el) {
  let link;
  replace(HTMLAnchorElement.prototype, 'click', function () {
    link = { name: this.download, url: this.href };
  });
  await open(el, 'stats');
  await press(el, 'Save backup');
  el.remove();
  return new File([await (await fetch(link.url)).blob()], link.name);
}

/** Stands in for the browser's file picker, which a driver cannot operate. */
function answerPicker(el, file) {
  const input = fileInput(el);
  const pick = (event) => {
    event.preventDefault();
    const transfer = new DataTransfer();
    transfer.items.add(file);
    input.files = transfer.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  };
  input.addEventListener('click', pick, { once: true });
}

async function restore(el, file, message) {
  await open(el, 'stats');
  answerPicker(el, file);
  await press(el, 'Restore backup');
  await eventually(() => expect(textOf(dialog(el))).to.contain(message));
  expect(spoken(el)).to.contain(message);
}

describe('a backup', () => {
  it('is the exported data, in a file named after the game and the day', async () => {
    setDate('2031-03-09T12:00');
    const el = await mountWon();
    const exported = el.exportData();
    const file = await download(el);
    expect(file.name).to.equal('klondike-backup-2031-03-09.json');
    expect(JSON.parse(await file.text())).to.eql(exported);
  });

  it('brings back the statistics, and counts no game twice when it is restored again', async () => {
    const file = await download(await mountWon());
    const el = await mount({ 'storage-key': 'restored' });
    await restore(el, file, RESTORED);
    expect(fileInput(el).files, 'the input is ready for the same file').to.have.length(0);
    await restore(el, file, RESTORED);
    expect(figuresIn(dialog(el))).to.include({ Played: '1', Won: '1' });
  });

  it('brings back an unfinished game', async () => {
    const file = await download(await mountAfter('d d', { deal: EASY }));
    const el = await mount({ deal: EASY });
    await restore(el, file, RESTORED);
    expect(movesOf(el)).to.equal('d d');
  });

  it('is restored by keyboard, and the message stays in view as the dialog grows', async () => {
    const file = await download(await mountWon());
    const el = await mount({ ui: 'stats', style: 'height: 360px' });
    await press(el, 'Statistics');
    await keys.press('Tab', 'Tab');
    answerPicker(el, file);
    await keys.press('Enter');
    await eventually(() => expect(textOf(dialog(el))).to.contain(RESTORED));
    expect(focused(el)).to.equal('Restore backup');
    dialog(el).scrollTop = 0;
    expect(boxOf(dialog(el).querySelector('.restore-outcome')).bottom).to.be.below(boxOf(dialog(el)).bottom);
  });

  const refusals = {
    'is not JSON': () => 'a shopping list',
    'is cut short': (data) => JSON.stringify(data).slice(0, -20),
    'belongs to another game': (data) => JSON.stringify({ ...data, format: 'spider-data' }),
  };
  for (const [fault, spoil] of Object.entries(refusals)) {
    it(`changes nothing if the file ${fault}`, async () => {
      const other = await mountWon();
      const text = spoil(other.exportData());
      other.remove();
      const el = await mount();
      const before = el.exportData();
      await restore(el, fileOf(text), UNUSABLE);
      expect(el.exportData()).to.eql(before);
    });
  }

  it('is not read if the file is too large', async () => {
    let reads = 0;
    replace(Blob.prototype, 'text', () => reads++);
    await restore(await mount(), fileOf(new Uint8Array(10_000_001)), TOO_LARGE);
    expect(reads).to.equal(0);
  });

  it('can be downloaded but not restored on a read-only page', async () => {
    const el = await mount({ readonly: '' });
    expect(labelsIn(await open(el, 'stats')))
      .to.include('Save backup')
      .and.not.to.include('Restore backup');
  });
});
