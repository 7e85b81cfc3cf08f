import { fullDate } from './dates.js';
import { find } from './dom.js';
import { collection, nameOf, onEach, titleOf } from './games.js';
import { drawPicture } from './picture.js';

/**
 * Draws the picture as soon as there is a win, because the `share` event cannot wait for one.
 * @param {import('./board.js').Board} board
 */
export function setUpSharePicture(board) {
  const section = find('#picture');
  const image = /** @type {HTMLImageElement} */ (find('#picture img'));
  let wanted = '';
  /** @type {{ id: string, file: File } | undefined} */
  let drawn;

  board.addEventListener('change', async () => {
    const { table, win, ownRow } = board;
    const key = JSON.stringify([win?.id, ownRow?.place]);
    if (key === wanted) return;
    wanted = key;
    if (!win?.day) return void (section.hidden = true);

    const { streak } = await collection.profile();
    const feats = [ownRow && `Number ${ownRow.place} on the board`, streak > 1 && `${streak}-day streak`];
    const words = {
      date: `${titleOf(table)}, ${fullDate(win.day)}`,
      headline: `${win.moves.length} moves`,
      details: feats.filter(Boolean).join('  ·  ') || 'Can you win it in fewer?',
    };
    const blob = await drawPicture(words);
    if (key !== wanted) return;
    const file = new File([blob], `daily-${nameOf(table)}-${win.day}.png`, { type: blob.type });
    drawn = { id: win.id, file };
    URL.revokeObjectURL(image.src);
    Object.assign(image, { src: URL.createObjectURL(file), alt: Object.values(words).join('. ') });
    Object.assign(find('#picture a'), { href: image.src, download: file.name });
    section.hidden = false;
  });

  onEach('share', (table, { shareData }) => {
    if (drawn?.id === table.toRecord().id) shareData.files = [drawn.file];
  });
}
