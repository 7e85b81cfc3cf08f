import { expect, fixtureSync } from '@open-wc/testing';
import { mount, part } from '../page.js';

const COLUMN = 'display: flex; flex-direction: column';

const HOSTS = [
  ['height: 400px', 'max-height: 100%', 400],
  [`${COLUMN}; max-height: 450px`, '', 450],
  ['height: 500px', 'height: 700px; max-height: 80%', 400],
  [`${COLUMN}; min-height: 780px`, 'flex: 1', 780],
  ['height: 760px', 'min-height: 100%', 760],
  ['', 'box-sizing: border-box; max-height: 500px; padding: 20px', 460],
];

describe('the table just fills its host', () => {
  for (const [around, own, height] of HOSTS) {
    it(`with "${own}" in a parent with "${around}"`, async () => {
      const el = await mount({ style: own }, { parent: fixtureSync(`<div style="${around}"></div>`) });
      expect(part(el, 'table').offsetHeight).to.equal(height);
    });
  }
});
