import { expect } from '@open-wc/testing';
import { keys, mouse, nextFrame } from '../support/input.js';
import { animationsOf, card, part } from './screen.js';
import {
  atRest,
  expectPlayable,
  expectTrueTable,
  FIRST_MOVE,
  MOVING,
  NEARLY_WON,
  openSite,
  plain,
  play,
  script,
  tag,
  until,
  WIN,
  win,
} from './site.js';

const COUNTING = { script: script('/test/hosts/fixtures/count-work.js') + script() };

describe('moving the node keeps the game', () => {
  const MOVES = {
    'at once': (element, box) => box.append(element),
    async 'after a while'(element, box) {
      element.remove();
      await nextFrame();
      box.append(element);
    },
    'into a shadow root': (element, box) => box.attachShadow({ mode: 'open' }).append(element),
    async 'into another document'(element) {
      (await openSite('')).document.body.append(element);
    },
  };
  for (const [way, move] of Object.entries(MOVES)) {
    it(way, async () => {
      const site = await openSite(`<div style="width: 500px"></div>${tag()}`);
      const { element } = site;
      element.playMove('d');
      const { id } = element.toRecord();
      await move(element, site.find('div'));
      await expectPlayable(element, FIRST_MOVE);
      expect(plain(element.toRecord())).to.deep.include({ id, moves: ['d', FIRST_MOVE] });
      expect(site.heard('start')).to.have.length(1);
      const { elapsedMs } = element;
      await until(() => element.elapsedMs > elapsedMs);
    });
  }
});

describe('removing it leaves no timer, listener, observer or search', () => {
  const MOMENTS = {
    'while the clock runs': ['setTimeout', (element) => element.playMove('d')],
    'while a hint is sought': ['search', (element) => void element.hint()],
    'while a winnable deal is sought': [
      'search',
      (element) => Object.assign(element, { passes: 1, draw: 3, winnable: true }),
    ],
    'while it plays itself out': [
      'setTimeout',
      (element) => {
        element.load({ ...NEARLY_WON, moves: WIN.moves.slice(0, -9) });
        void element.finish();
      },
    ],
    'during the win animation': ['ResizeObserver', win],
    'in mid-drag': [
      'setTimeout',
      async (element) => {
        mouse.down(card(element, 'QC'));
        await mouse.move(element, { steps: 2 });
      },
    ],
  };
  for (const [moment, [running, begin]] of Object.entries(MOMENTS)) {
    it(moment, async () => {
      const site = await openSite(MOVING + tag('seed="1" storage-key="gone" theme="auto" sound'), COUNTING);
      const { element, window } = site;
      await begin(element);
      // A search begins a few microtasks later, once its code is there. In another task it might be over already.
      for (let turn = 0; turn < 50; turn++) await null;
      expect(plain(window.work.open())).to.include.members([running, 'storage listener']);
      const { game } = element;
      element.remove();
      // A slice of work or a frame that was already asked for may still arrive, but asks for no more.
      await until(() => !window.work.open().some((name) => /search|Frame/.test(name)));
      expect(plain(window.work.open())).to.eql([]);
      // A card in flight may land, but the long show for a win is cut off.
      const ends = animationsOf(element).map(({ effect }) => effect.getComputedTiming().endTime);
      expect(Math.max(...ends)).to.be.below(1000);
      expect(element.game === game).to.equal(true);
      expect(site.heard('hint')).to.eql([]);
    });
  }
});

describe('ten games on one page', () => {
  it('keep their own cards, looks, keys, events and storage', async () => {
    const tags = Array.from({ length: 10 }, (_, index) =>
      tag(
        `seed="${index + 1}" storage-key="table-${index}" style="width: 380px; height: 290px; float: left"`,
      ),
    );
    const site = await openSite(tags.join(''));
    const all = () => [...site.document.querySelectorAll('klondike-game')];
    const [first, second, third] = all();
    await play(first, FIRST_MOVE);
    await play(second, 'd');
    await keys.press('d');
    third.theme = 'dark';
    await win(third);
    all()[9].remove();

    const counts = [1, 2, WIN.moves.length, 0, 0, 0, 0, 0, 0];
    expect(all().map(({ game }) => game.moveCount)).to.eql(counts);
    expect(all().filter((element) => part(element, 'dialog')).length).to.equal(1);
    expect(all().filter(({ settings }) => settings.theme === 'dark').length).to.equal(1);
    expect(new Set(site.heard('move').map(({ id }) => id)).size).to.equal(3);
    for (const element of all()) await expectTrueTable(element);

    await site.reload();
    expect(all().map(({ stats }) => stats.played)).to.eql([1, 1, 1, 0, 0, 0, 0, 0, 0, 0]);
    expect(all().map(({ game }) => game.moveCount)).to.eql([...counts, 0]);
  });
});

describe("a page's listener", () => {
  it('that throws harms neither the game nor later events', async () => {
    const thrower = `<script>
      for (const name of ['start', 'beforemove', 'move', 'change', 'undo', 'win']) {
        addEventListener('klondike-' + name, () => { throw new Error('the page is at fault'); });
      }
    </script>`;
    const site = await openSite(thrower + tag());
    const { element } = site;
    await expectPlayable(element, FIRST_MOVE);
    expect(element.undo()).to.equal(true);
    await win(element);
    await expectTrueTable(element);
    expect([site.heard('win').length, element.stats.won]).to.eql([1, 1]);
    element.remove();
    const problems = site.takeProblems();
    expect(problems.length).to.be.above(5);
    expect(problems.filter((problem) => !problem.includes('the page is at fault'))).to.eql([]);
  });

  const CALLS = {
    'undo()': (element) => element.undo(),
    'playMove()': (element) => element.playMove('d'),
    'restart()': (element) => element.restart(),
    'newGame()': (element) => element.newGame({ seed: 2 }),
    'load()': (element) => element.load(NEARLY_WON),
    'pause()': (element) => element.pause(),
    'an attribute': (element) => element.setAttribute('draw', element.draw === 1 ? 3 : 1),
    'append()': (element) => element.parentNode.append(element),
  };
  for (const name of ['beforemove', 'move', 'change', 'start']) {
    it(`of klondike-${name} may call the element back`, async () => {
      const site = await openSite();
      const { element, window } = site;
      for (const [call, callBack] of Object.entries(CALLS)) {
        await element.newGame({ seed: 1 });
        await atRest(element);
        let isCalled = false;
        const listener = () => {
          isCalled = true;
          callBack(element);
        };
        element.addEventListener(`klondike-${name}`, listener, { once: true });
        if (name === 'start') element.restart();
        else await mouse.click(card(element, '4D'));
        await until(() => isCalled);
        await expectTrueTable(element);

        const record = element.toRecord();
        expect(window.Klondike.verify(record).moveCount, call).to.equal(element.game.moveCount);
        const last = site.watched.events.findLast(({ name }) => name !== 'beforemove');
        expect(plain(last.detail), call).to.include({ id: record.id, moveCount: record.moves.length });
      }
    });
  }
});

describe('a game that nobody is playing', () => {
  const timersOf = ({ work }) => plain(work.open()).filter((name) => /^(set|request|search)/.test(name));

  it('has no timer, frame or animation before the first move, when paused, or when hidden', async () => {
    const { element, window } = await openSite(MOVING + tag(), COUNTING);
    const STEPS = [() => {}, () => element.pause(), () => (element.hidden = true)];
    for (const step of STEPS) {
      step();
      await atRest(element);
      await until(() => !timersOf(window).length);
      element.playMove('d');
      await atRest(element);
    }
    // The event for a save is over within a task.
    await until(() => !timersOf(window).includes('search'));
    expect(timersOf(window)).to.eql([]);
  });

  it('costs one timer a second and no frame, with the clock running', async () => {
    const site = await openSite(`${MOVING}${tag()}`, COUNTING);
    const { element, window } = site;
    await play(element, FIRST_MOVE);
    await atRest(element);
    await until(() => timersOf(window).join() === 'setTimeout');
    const before = plain(window.work.started);
    const ticks = site.heard('tick').length;
    await until(() => site.heard('tick').length > ticks);
    const setTimeout = before.setTimeout + site.heard('tick').length - ticks;
    expect(plain(window.work.started)).to.eql({ ...before, setTimeout });
    expect(animationsOf(element).length).to.equal(0);
  });

  it('stops its clock, and so costs no timer, while it is scrolled out of sight', async () => {
    const { element, window } = await openSite(`${tag()}<div style="height: 3000px"></div>`, COUNTING);
    await play(element, FIRST_MOVE);
    window.scrollTo(0, 2000);
    await until(() => !timersOf(window).length);
    const { elapsedMs } = element;
    window.scrollTo(0, 0);
    await until(() => element.elapsedMs > elapsedMs);
  });
});
