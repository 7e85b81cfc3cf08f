// Sends the last moves of a page that has closed. A page's own last request may hold only 64 kB, which is too little.

async function post(action, body) {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`api/sync/${action}`, { method: 'POST', headers, body: JSON.stringify(body) });
  return response.json();
}

/** Only a page can merge. So if another browser has written since, these moves wait for the reader's next visit. */
async function send({ code, data, mergedCopies }) {
  const copy = await post('read', { code });
  if (copy.data !== data && mergedCopies.includes(copy.data))
    await post('write', { code, version: copy.version, data });
}

addEventListener('message', (event) => event.waitUntil(send(event.data)));
