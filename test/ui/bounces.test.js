import { expect } from '@open-wc/testing';
import { bouncesFrom, LONGEST_PATH_MS, STEP_MS } from '../../src/ui/board/bounces.js';

const COURT = { width: 360, floor: 340, cardWidth: 48, cardHeight: 67 };
const LOWEST = COURT.floor - COURT.cardHeight;

describe('a card in the cascade', () => {
  for (const [place, y] of Object.entries({ 'the top': 6, 'under the floor': 470 })) {
    it(`leaps from ${place}, bounces on the floor, and is out of sight in time`, () => {
      for (const chance of [0, 0.5, 0.999]) {
        const path = bouncesFrom({ x: 200, y }, COURT, () => chance);
        const heights = path.map((point) => point.y);
        const peak = heights.indexOf(Math.min(...heights));
        expect(heights[peak]).to.be.below(LOWEST / 2);
        expect(Math.max(...heights.slice(peak))).to.equal(LOWEST);
        expect(heights[heights.indexOf(LOWEST) + 1]).to.be.below(LOWEST);
        expect(path.at(-1).x).to.be.oneOf([-COURT.cardWidth, COURT.width]);
        expect((path.length - 1) * STEP_MS).to.be.at.most(LONGEST_PATH_MS);
      }
    });
  }
});
