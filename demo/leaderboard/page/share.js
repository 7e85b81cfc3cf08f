import { fullDate } from './dates.js';
import { find } from './dom.js';
import { GAME, TITLE } from './game.js';
import { drawPicture } from './picture.js';

function wordsFor({ win, ownRow }, { run }) {
  const feats = [ownRow && `Number ${ownRow.place} on the board`, run > 1 && `${run} days in a row`];
  return {
    date: `${TITLE}, ${fullDate(win.day)}`,
    headline: `${win.moves.length} moves`,
    details: feats.filter(Boolean).join('  ·  ') || 'Can you win it in fewer?',
  };
}

/** Draws the picture as soon as there is a win, because the `share` event cannot wait for one. */
export function setUpSharePicture({ table, board }) {
  const section = find('#picture');
  const [image, link] = section.querySelectorAll('img, a');
  let wanted, drawn;

  board.addEventListener('change', async () => {
    const { win } = board;
    const words = win && wordsFor(board, table.daily);
    const key = JSON.stringify([win?.id, words]);
    if (key === wanted) return;
    wanted = key;
    if (!win) return void (section.hidden = true);

    const blob = await drawPicture(words);
    if (key !== wanted) return;
    const file = new File([blob], `daily-${GAME}-${win.day}.png`, { type: blob.type });
    drawn = { id: win.id, file };
    URL.revokeObjectURL(image.src);
    Object.assign(image, { src: URL.createObjectURL(file), alt: Object.values(words).join('. ') });
    Object.assign(link, { href: image.src, download: file.name });
    section.hidden = false;
  });

  table.addEventListener(`${GAME}-share`, ({ shareData }) => {
    if (drawn?.id === table.toRecord().id) shareData.files = [drawn.file];
  });
}
