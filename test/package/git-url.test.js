import { after, before, describe } from 'node:test';
import { Consumer, ROUTES } from './consumer.js';
import { itHasEveryEntry } from './entries.js';

describe('the package installed from a git URL', () => {
  const consumer = new Consumer();
  before(() => consumer.install(ROUTES.git));
  after(() => consumer.remove());

  itHasEveryEntry(consumer);
});
