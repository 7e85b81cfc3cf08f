// The drivers change with each browser release. These tests tell a broken driver from a broken game.
import { expect, fixture } from '@open-wc/testing';
import { openPage, serve } from './host-page.js';
import {
  accessibilityTree,
  can,
  emulateMedia,
  hold,
  keys,
  mouse,
  pointOn,
  setViewport,
  skipInputTime,
  touch,
} from './input.js';

const BOX = 'position: fixed; top: 100px; width: 100px; height: 100px; touch-action: none; user-select: none';

async function twoBoxes() {
  const page = await fixture(`<div>
    <div id="a" style="${BOX}; left: 100px"></div><div id="b" style="${BOX}; left: 400px"></div>
  </div>`);
  return { page, a: page.children[0], b: page.children[1] };
}

/** A growing list of what `describe` says of each real event of these types. */
function record(target, types, describe = ({ type }) => type) {
  const heard = [];
  for (const type of types)
    target.addEventListener(type, (event) => event.isTrusted && heard.push(describe(event)));
  return heard;
}

function itNeeds(ability, title, test) {
  (can[ability] ? it : it.skip)(title, test);
}

async function expectCapturedDrag(device, pointerType) {
  const { page, a, b } = await twoBoxes();
  a.addEventListener('pointerdown', ({ pointerId }) => a.setPointerCapture(pointerId));
  const describe = (event) => `${event.pointerType} ${event.target.id} ${event.clientX},${event.clientY}`;
  const ends = record(page, ['pointerdown', 'pointerup', 'pointercancel'], describe);
  const moves = record(page, ['pointermove'], ({ buttons }) => buttons);
  await device.drag(a, b);
  expect(ends).to.eql([`${pointerType} a 150,150`, `${pointerType} a 450,150`]);
  expect(moves).to.include(1);
}

describe('the mouse', () => {
  it('drags with pointer capture', () => expectCapturedDrag(mouse, 'mouse'));

  it('stays pressed between calls, and may be left so', async () => {
    const { page, a, b } = await twoBoxes();
    await mouse.down(a);
    const heard = record(page, ['pointermove', 'pointerup'], ({ type, buttons }) => `${type} ${buttons}`);
    await mouse.move(b);
    expect(heard).to.eql(['pointermove 1']);
  });

  it('starts each test released', async () => {
    const { a } = await twoBoxes();
    const heard = record(a, ['pointermove'], ({ buttons }) => buttons);
    await mouse.move(a);
    expect(heard.at(-1)).to.equal(0);
  });

  it('clicks at the times and with the counts that the test gives, however slow the driver is', async () => {
    const { page, a, b } = await twoBoxes();
    const clicks = record(page, ['click'], ({ timeStamp, detail }) => ({ timeStamp, detail }));
    await mouse.click(a);
    mouse.click(b);
    hold(600);
    await mouse.click(b);
    skipInputTime(1000);
    await mouse.click(b);
    expect(clicks.map(({ detail }) => detail)).to.eql([1, 1, 2, 1]);
    expect(clicks.map(({ timeStamp }) => timeStamp - clicks[0].timeStamp)).to.eql([0, 50, 100, 1150]);
  });

  itNeeds('otherButtons', 'right-clicks', async () => {
    const { a } = await twoBoxes();
    a.addEventListener('contextmenu', (event) => event.preventDefault());
    const heard = record(a, ['click', 'contextmenu']);
    await mouse.rightClick(a);
    expect(heard).to.eql(['contextmenu']);
  });

  it('holds a press, with a key in the middle of it', async () => {
    const { a } = await twoBoxes();
    const times = record(a, ['pointerdown', 'pointerup'], () => performance.now());
    const heard = record(document, ['pointerdown', 'keydown', 'pointerup']);
    mouse.down(a);
    keys.press('Escape');
    hold(200);
    await mouse.up();
    expect(heard).to.eql(['pointerdown', 'keydown', 'pointerup']);
    expect(times[1] - times[0]).to.be.above(100);
  });

  itNeeds('leaveViewport', 'lets go outside the viewport', async () => {
    const { a } = await twoBoxes();
    const heard = record(document, ['pointerup'], ({ clientX }) => clientX);
    await mouse.drag(a, { x: -20, y: 150 });
    expect(heard).to.eql([-20]);
  });
});

describe('a finger', () => {
  itNeeds('touch', 'drags with pointer capture', () => expectCapturedDrag(touch, 'touch'));

  itNeeds('touch', 'taps while another is down', async () => {
    const { page, a, b } = await twoBoxes();
    const heard = record(page, ['pointerdown', 'pointerup'], ({ type, target }) => `${type} ${target.id}`);
    await touch.down(a);
    await touch.tap(b, { finger: 1 });
    await touch.up();
    expect(heard).to.eql(['pointerdown a', 'pointerdown b', 'pointerup b', 'pointerup a']);
  });
});

describe('the keyboard', () => {
  it('moves the focus, presses buttons and types', async () => {
    const [input, button] = (await fixture('<p><input /><button>Go</button></p>')).children;
    const clicks = record(button, ['click']);
    input.focus();
    await keys.press('Tab', 'Space', 'Enter', 'Shift+Tab');
    await keys.type('Qh 7?');
    expect(clicks).to.have.length(2);
    expect(input.value).to.equal('Qh 7?');
  });

  it('sends named keys and chords', async () => {
    const button = await fixture('<button>Go</button>');
    button.addEventListener('keydown', (event) => event.preventDefault());
    const heard = record(button, ['keydown'], ({ key, ctrlKey }) => (ctrlKey ? `^${key}` : key));
    const named = ['ArrowLeft', 'ArrowUp', 'Home', 'End', 'PageDown', 'Escape', 'Backspace', 'F2'];
    button.focus();
    await keys.press(...named, 'Control+z', 'h');
    expect(heard).to.eql([...named, '^Control', '^z', 'h']);
  });
});

describe('the page', () => {
  it('takes another size', async () => {
    const width = can.narrowViewport ? 360 : 450;
    await setViewport(width, 640);
    expect([innerWidth, innerHeight]).to.eql([width, 640]);
  });

  itNeeds('emulateMedia', 'takes media features', async () => {
    await emulateMedia({ reducedMotion: 'reduce', forcedColors: 'active' });
    expect(matchMedia('(prefers-reduced-motion) and (forced-colors)').matches).to.equal(true);
  });

  it('starts each test at 800 × 600, with motion and its own colours', () => {
    expect([innerWidth, innerHeight]).to.eql([800, 600]);
    expect(matchMedia('(prefers-reduced-motion), (forced-colors)').matches).to.equal(false);
  });

  itNeeds('accessibilityTree', 'has an accessibility tree', async () => {
    await fixture('<button>Deal</button>');
    expect((await accessibilityTree()).children[0]).to.include({ role: 'button', name: 'Deal' });
  });
});

describe('a host page', () => {
  it('obeys its headers, and loads a script from a second origin', async () => {
    const script = await serve('title.js', 'document.title += "outer"', { crossOrigin: true });
    const { origin } = new URL(script);
    const frame = await openPage(
      `<script>document.title = 'inline'</script><script src="${script}"></script>`,
      {
        headers: { 'content-security-policy': `script-src ${origin}` },
      },
    );
    expect(origin).not.to.equal(location.origin);
    expect(frame.contentDocument.title).to.equal('outer');
  });

  it('takes a click on one of its elements', async () => {
    const frame = await openPage('<button style="margin: 90px">Go</button>');
    const button = frame.contentDocument.querySelector('button');
    const clicks = record(button, ['click']);
    await mouse.click(button);
    expect(clicks).to.have.length(1);
  });

  for (const options of [{ crossOrigin: true }, { sandbox: 'allow-scripts' }]) {
    it(`takes a click behind ${JSON.stringify(options)}`, async () => {
      const frame = await openPage(
        `<script>onpointerup = () => parent.postMessage('up', '*')</script>`,
        options,
      );
      const message = new Promise((resolve) => addEventListener('message', resolve, { once: true }));
      await mouse.click(pointOn(frame, 0.25, 0.25));
      expect((await message).data).to.equal('up');
      expect(frame.contentDocument === null).to.equal(true);
    });
  }
});
