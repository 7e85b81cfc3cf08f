const find = (selector) => document.querySelector(selector);
const form = find('form');
const notice = find('#notice');

async function ask(path, options) {
  const response = await fetch(path, options);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.message);
  return reply;
}

function showWins(wins) {
  const rows = find('tbody');
  rows.replaceChildren();
  wins.forEach(({ name, moveCount, score }, index) => {
    const row = rows.insertRow();
    // A name is a stranger's text, and must never be read as HTML.
    for (const text of [index + 1, name, moveCount, score]) row.insertCell().textContent = text;
  });
  find('#nobody').hidden = wins.length > 0;
}

async function enter(day, record) {
  const button = form.querySelector('button');
  button.disabled = true;
  try {
    const { place, board } = await ask(`api/wins/${day}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name: form.elements.player.value, record }),
    });
    showWins(board.wins);
    form.hidden = true;
    notice.textContent = `Checked. You are number ${place}.`;
  } catch (error) {
    notice.textContent = `Not entered: ${error.message}.`;
  }
  button.disabled = false;
}

function open({ day, seed, rules, wins }) {
  const date = new Date(day).toLocaleDateString('en', { dateStyle: 'full', timeZone: 'UTC' });
  Object.assign(find('#day'), { dateTime: day, textContent: date });
  showWins(wins);

  // The server's seed, as it is: `daily` would be the visitor's own date, and `winnable` a new search.
  const table = document.importNode(find('template').content.firstElementChild, true);
  find('main').append(Object.assign(table, { seed, ...rules }));

  let record;
  table.addEventListener('klondike-win', ({ detail }) => {
    record = detail.record;
    notice.textContent = '';
    form.hidden = false;
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    void enter(day, record);
  });
}

ask('api/today').then(open, (error) => {
  notice.textContent = `Today's deal could not be fetched: ${error.message}.`;
});
