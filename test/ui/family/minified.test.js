// The script and its templates are minified. None of that may show from outside.
import { expect } from '@open-wc/testing';
import { openSite, plain, script, tag } from '../../hosts/site.js';
import { useElement, useLibrary } from '../../hosts/whole-surface.js';
import { en } from '../../locales/english.js';
import { serve } from '../../support/host-page.js';

const GAME_KEYS = 'id seed rules status score moveCount elapsedMs';
const RECORD_KEYS = 'format version seed deal rules moves elapsedMs';
const DETAIL_KEYS = {
  start: `${GAME_KEYS} reason previous`,
  beforemove: `${GAME_KEYS} move`,
  move: `${GAME_KEYS} move cards flipped auto`,
  undo: `${GAME_KEYS} moves reason`,
  redo: `${GAME_KEYS} moves`,
  win: `${GAME_KEYS} undosUsed hintsUsed record`,
  lose: GAME_KEYS,
  hint: `${GAME_KEYS} move reason`,
  change: GAME_KEYS,
  settings: 'name value',
  error: 'code message',
};

const expectKeys = (value, keys) => expect(value).to.have.all.keys(keys.split(' '));

const STORED = tag('seed="1" auto-move="off" storage-key="surface" url-param="deal"');

async function sourceScript() {
  const module = `import * as Klondike from '/src/entries/klondike/index.ts'; window.Klondike = Klondike;`;
  return script(await serve('source.js', module), 'type="module"');
}

describe('the built script', () => {
  describe('beside the source', () => {
    const runs = {};

    before(async function () {
      this.timeout(90_000);
      for (const [build, scriptTag] of Object.entries({ source: await sourceScript(), built: script() })) {
        const site = await openSite(STORED, { script: scriptTag });
        const { Klondike } = site.window;
        const [functions, element] = [await useLibrary(Klondike), await useElement(site)];
        runs[build] = { exports: Object.keys(Klondike).sort(), functions, element };
        site.element.remove();
        await null;
        localStorage.clear();
      }
    });

    it('exports the same names', () => {
      expect(runs.built.exports).to.eql(runs.source.exports).and.include('registerLocale');
    });

    it('gives the same answers from the engine and the solver', () => {
      expect(runs.built.functions).to.eql(runs.source.functions);
    });

    for (const aspect of ['result', 'events', 'properties', 'stored', 'shown']) {
      it(`has the same ${aspect} after every call to the element`, () => {
        for (const [call, noted] of Object.entries(runs.source.element)) {
          expect(runs.built.element[call][aspect], call).to.eql(noted[aspect]);
        }
      });
    }

    it('has the documented keys in what the engine and the solver return', () => {
      const { start, verify, solve, smart, illegal, isOurError, outOfBudget, aborted } = runs.built.functions;
      expectKeys(start.rules, 'draw scoring passes penalties');
      expectKeys(start.position, 'stock waste foundations tableau pass');
      expectKeys(start.position.foundations, 'C D H S');
      expectKeys(start.position.tableau[0], 'down up');
      expectKeys(start.record, RECORD_KEYS);
      expectKeys(verify, 'status goalStatus score moveCount seed deal rules elapsedMs');
      expectKeys(solve, 'verdict moves nodes');
      expectKeys(smart, 'move reason');
      expect(illegal).to.include({ name: 'KlondikeError', code: 'illegal-move' });
      expect([isOurError, solve.verdict, outOfBudget.verdict, aborted.name]).to.eql([
        true,
        'winnable',
        'unknown',
        'Stopped',
      ]);
    });

    it('has the documented keys in every event, and in records, settings and statistics', () => {
      const { element } = runs.built;
      const events = Object.values(element).flatMap((noted) => noted.events);
      expect([...new Set(events.map(({ name }) => name))]).to.have.members(Object.keys(DETAIL_KEYS));
      for (const { name, detail } of events) expectKeys(detail, DETAIL_KEYS[name]);
      expectKeys(element.toRecord.result, `${RECORD_KEYS} id undosUsed hintsUsed`);
      const { stats, settings } = element.finish.properties;
      expectKeys(stats, 'played won streak bestStreak bestScore bestTimeMs fewestMoves balance');
      expectKeys(
        settings,
        'theme tableColor cardBack cardFace stockSide stockRow fourColor sound tap noDrag autoMove hints warnStuck ' +
          'speed showTime showScore draw scoring passes penalties cumulative winnable difficulty',
      );
      expectKeys(element.finish.properties.daily, 'today run bestRun days');
      const refused = Object.keys(element).filter((call) => element[call].result?.message);
      expect(refused).to.eql(['illegal']);
    });
  });

  it('and the source resume what the other has stored', async () => {
    const moves = [];
    for (const scriptTag of [script(), await sourceScript(), script()]) {
      const site = await openSite(STORED, { script: scriptTag });
      expect(plain(site.element.game.moves)).to.eql(moves);
      site.element.playMove('d');
      moves.push('d');
      expect([site.element.stats.played, site.heard('error').length]).to.eql([1, 0]);
      site.element.remove();
    }
  });

  it('takes strings by the same keys, placeholders and plural forms as the source', async function () {
    this.timeout(60_000);
    const mark = (text) =>
      text.other ? { one: `(${text.one ?? text.other})`, other: `[${text.other}]` } : `<${text}>`;
    const strings = Object.fromEntries(Object.entries(en).map(([key, text]) => [key, mark(text)]));
    const shown = [];
    for (const scriptTag of [await sourceScript(), script()]) {
      const site = await openSite(tag('seed="1" auto-move="off"'), { script: scriptTag });
      site.element.strings = strings;
      shown.push(Object.values(await useElement(site)).map((noted) => noted.shown));
      site.element.remove();
      await null;
      localStorage.clear();
    }
    shown[1].forEach((noted, index) => expect(noted).to.eql(shown[0][index]));
    expect(JSON.stringify(shown[1]))
      .to.include('<Undo>')
      .and.not.match(/\{\w+\}/);
  });
});
