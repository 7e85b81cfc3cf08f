// Writes a deal of ours as other tools do.
const RANKS = 'A23456789TJQK';
const SUITS = 'CDHS';

export function pilesOf(deal) {
  const stock = deal.split(' ');
  const columns = [1, 2, 3, 4, 5, 6, 7].map((size) => stock.splice(0, size));
  const rows = columns.map((_, depth) => columns.slice(depth).map((column) => column[depth]));
  return { columns, rows, stock };
}

export const asLines = (piles) => piles.map((pile) => pile.join(' ')).join('\n');

const withHidden = (column, hide) => column.map((card) => (card === column.at(-1) ? card : hide(card)));
const marked = (columns) => columns.map((column) => withHidden(column, (card) => `<${card}>`));
const digitsOf = ([rank, suit]) => `${RANKS.indexOf(rank) + 1}${SUITS.indexOf(suit) + 1}`.padStart(3, '0');

const writer = (write) => (deal) => write(pilesOf(deal));

export const WRITERS = {
  ourLines: writer(({ columns, stock }) => asLines([...columns, stock])),
  board: writer(({ columns, stock }) => asLines([['Talon:', ...stock], ...marked(columns)])),
  solverBoard: writer(({ columns, stock }) =>
    asLines([
      ['Foundations: H-0 C-0 D-0 S-0'],
      ['Talon: ==>', ...stock, '<=='],
      ...marked(columns).map((column) => [':', ...column]),
    ]),
  ),
  wrappedBoard: writer(({ columns, stock }) =>
    asLines([['Talon:', ...stock.slice(0, 20)], stock.slice(20), ...marked(columns)]),
  ),
  boardWithoutMarks: writer(({ columns, stock }) => asLines([stock, ...columns])),
  rows: writer(({ rows, stock }) => asLines([...rows, stock])),
  stockThenRows: writer(({ rows, stock }) => asLines([stock, ...rows])),
  digits: writer(({ rows, stock }) => [...rows.flat(), ...stock].map(digitsOf).join('')),
  digitsInRows: writer(({ rows, stock }) => asLines([...rows, stock].map((row) => row.map(digitsOf)))),
  json: writer(({ columns, stock }) =>
    JSON.stringify(
      {
        'tableau piles': columns.map((column) =>
          withHidden(column, ([rank, suit]) => rank + suit.toLowerCase()),
        ),
        stock: stock.reverse(),
        waste: [],
        foundation: [[], [], [], []],
      },
      null,
      1,
    ),
  ),
};
