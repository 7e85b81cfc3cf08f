// `npm run api-snapshot`: writes the current public API to test/data/public-api.txt.
import { writeSnapshot } from '../test/package/public-api.js';

writeSnapshot();
