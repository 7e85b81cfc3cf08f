import { expect } from '@open-wc/testing';
import { GAMES } from '../../../scripts/games.js';
import { part } from '../../hosts/screen.js';
import { atRest, openBare, plain, script, until, visit } from '../../hosts/site.js';
import { OTHERS, scriptOf, STILL_FAMILY, tagOf } from './site.js';

const NAMES = Object.keys(GAMES);
const SHARED = 'seed="1" storage-key="family" url-param="deal"';

const gamesOn = (site) => NAMES.map((name) => site.find(`${name}-game`));

async function settled(site) {
  for (const element of gamesOn(site)) await atRest(element);
  return site;
}

async function openAll(scripts, { head = '', attributes = SHARED } = {}) {
  const tags = NAMES.map((name) => tagOf(name, attributes)).join('');
  return settled(await openBare(`${STILL_FAMILY}${head}${scripts.map(scriptOf).join('')}<body>${tags}`));
}

describe('six games on one page', function () {
  this.timeout(60_000);

  const MIXES = {
    'the family script': ['solitaire'],
    'six scripts': NAMES.toReversed(),
    'some scripts on either side of the family': ['spider', 'solitaire', 'golf', 'klondike', 'solitaire'],
  };

  for (const [mix, scripts] of Object.entries(MIXES)) {
    it(`play, and resume under one key, with ${mix}`, async () => {
      const site = await openAll(scripts);
      const moves = gamesOn(site).map((element, index) => {
        const library = site.window[GAMES[NAMES[index]]];
        expect(element.game).to.be.instanceOf(library.Game);
        element.playMove(element.game.legalMoves()[0]);
        return element.game.moves[0];
      });
      await until(() => NAMES.every((name) => site.heard('move', name).length));
      await site.reload();
      await settled(site);
      expect(gamesOn(site).map(({ game }) => game.moves[0])).to.eql(moves);
      expect(plain(site.watched.warnings)).to.eql([]);
    });
  }

  it('leave a link to the game that it is for', async () => {
    const first = await openAll(['solitaire']);
    const spider = first.find('spider-game');
    await spider.newGame({ seed: 'shared', suits: 2 });
    const site = await settled(await visit(spider.toLink()));
    expect(gamesOn(site).map(({ game }) => game.seed)).to.eql(
      NAMES.map((name) => (name === 'spider' ? 'shared' : '1')),
    );
    expect(site.find('spider-game').game.rules.suits).to.equal(2);
    expect(NAMES.flatMap((name) => site.heard('error', name))).to.eql([]);
  });

  it("take the family's custom properties, under each game's own", async () => {
    const head = `<style>body { --solitaire-table-background: rgb(1, 2, 3); --golf-table-background: rgb(4, 5, 6) }</style>`;
    const site = await openAll(['solitaire'], { head });
    const colors = gamesOn(site).map((element) => getComputedStyle(part(element, 'table')).backgroundColor);
    expect(colors).to.eql(NAMES.map((name) => (name === 'golf' ? 'rgb(4, 5, 6)' : 'rgb(1, 2, 3)')));
  });

  it('speak the language of one locale script, each in its own words', async () => {
    const site = await openAll(NAMES, {
      head: script('/dist/locales/de.min.js'),
      attributes: 'seed="1" lang="de"',
    });
    const titles = gamesOn(site).map(
      (element) => element.shadowRoot.querySelector('[role="application"]').ariaLabel,
    );
    titles.forEach((title, index) => expect(title).to.include(GAMES[NAMES[index]]).and.include('Solitär'));
  });
});

describe("a game's own script", () => {
  for (const name of NAMES) {
    it(`holds ${name} and no other game`, async () => {
      const { sources } = await (await fetch(`/dist/${name}-game.min.js.map`)).json();
      // The queue in `shared` serves the solvers of FreeCell and Spider too.
      const own = sources.filter((source) => !source.endsWith('/bucket-queue.ts'));
      const games = own.flatMap((source) => /\/games\/(\w+)\//.exec(source)?.[1] ?? []);
      const isQuick = ['pyramid', 'tripeaks', 'golf'].includes(name);
      expect([...new Set(games)]).to.have.members(isQuick ? [name, 'shared'] : [name]);
    });
  }

  for (const { name } of OTHERS) {
    it(`of ${name} says whose link it was given, where that game is not on the page`, async () => {
      const first = await openBare(`${scriptOf(name)}<body>${tagOf(name, SHARED)}`);
      const site = await visit(`${first.window.location.href}?deal=1-3v3-s42-qqxurx`);
      const { code, message } = await until(() => site.heard('error', name)[0]);
      expect([code, message]).to.eql(['bad-link', `the link is for klondike, not ${name}`]);
      expect(site.find(`${name}-game`).game.seed).to.equal('1');
    });
  }
});
