import { Boards } from './boards.js';
import { Calendar } from './calendar.js';
import { Deals } from './deals.js';
import { checkEntry } from './entry.js';
import { fileReply } from './files.js';
import { json, listenerFor, readJson } from './http.js';
import { LIMITS } from './limits.js';
import { Progress } from './progress.js';
import { rateLimit } from './rate-limit.js';
import { Refusal } from './refusal.js';
import { parseCode } from './sync-code.js';

function dayRoutes({ database, timeZone, now, limits, firstSeed }) {
  const calendar = new Calendar({ timeZone, now, limits });
  const deals = new Deals({ database, calendar, firstSeed });
  const boards = new Boards({ database, calendar, limits });
  const countEntry = rateLimit(limits.entryRate, now);

  const describe = async (deal, ownId) => ({
    ...deal,
    timeZone: calendar.timeZone,
    isOpen: calendar.takesWins(deal.day),
    wins: await boards.wins(deal, ownId),
  });

  return {
    'GET /api/today': async (request, { query }) =>
      json(200, await describe(await deals.of(query.get('game'), calendar.today))),

    'GET /api/days/<day>': async (request, { day, query }) =>
      json(200, await describe(await deals.of(query.get('game'), day), query.get('own'))),

    'POST /api/days/<day>/wins': async (request, { day, query }) => {
      countEntry(request);
      const sent = await readJson(request, limits.entryBytes);
      const deal = await deals.of(query.get('game'), day);
      const win = checkEntry(sent, deal);
      const isNew = await boards.enter(deal, win);
      return json(isNew ? 201 : 200, await describe(deal, win.id));
    },
  };
}

/** A code travels in the body, and never in an address, which logs and histories keep. */
function syncRoutes({ database, now, limits }) {
  const progress = new Progress({ database, now, limits });
  const countNewCode = rateLimit(limits.newCodeRate, now);
  const SMALL_BYTES = 1024;

  async function readWithCode(request, mostBytes = SMALL_BYTES) {
    const sent = await readJson(request, mostBytes);
    return { ...sent, code: parseCode(sent?.code) };
  }

  return {
    'POST /api/sync/create': async (request) => {
      await readJson(request, SMALL_BYTES);
      countNewCode(request);
      return json(201, { code: await progress.createCode() });
    },

    'POST /api/sync/read': async (request) => {
      const { code } = await readWithCode(request);
      return json(200, { code, ...(await progress.read(code)) });
    },

    'POST /api/sync/write': async (request) => {
      // JSON inside a JSON string may double in length.
      const { code, version, data } = await readWithCode(request, 2 * limits.progressBytes + SMALL_BYTES);
      return json(200, { version: await progress.write(code, { version, data }) });
    },

    'POST /api/sync/erase': async (request) => {
      await progress.erase((await readWithCode(request)).code);
      return json(200, {});
    },
  };
}

/** The whole site, as a listener for `createServer`. `firstSeed(day)` is where the search for a deal begins. */
export function createSite({ database, timeZone = 'UTC', now = Date.now, limits = LIMITS, firstSeed }) {
  const routes = {
    ...dayRoutes({ database, timeZone, now, limits, firstSeed }),
    ...syncRoutes({ database, now, limits }),
  };
  const countRequest = rateLimit(limits.requestRate, now);

  return listenerFor(async (request) => {
    const [path, search] = request.url.split('?');
    const method = request.method === 'HEAD' ? 'GET' : request.method;
    const file = method === 'GET' && (await fileReply(path));
    if (file) return file;

    countRequest(request);
    const [day] = path.match(/\d{4}-\d\d-\d\d/) ?? [];
    const route = routes[`${method} ${day ? path.replace(day, '<day>') : path}`];
    if (!route) throw new Refusal(404, 'not-found', 'there is nothing here');
    return route(request, { day, query: new URLSearchParams(search) });
  });
}
