import { html, nothing } from 'lit';
import type { PlayedGame } from '../../../core/link.js';
import type { TextKey } from '../../../locales/texts.js';
import type { Translator } from '../../../locales/translator.js';
import type { Attempt } from '../../../session/attempt.js';
import { figuresOf, hasRivalWon } from '../../../table/standing.js';
import { scoreText } from '../../../table/speech.js';
import type { Variant } from '../../../variant.js';

export function comparison(t: Translator, variant: Variant, attempt: Attempt) {
  const heading = (key: TextKey) => html`<th scope="col">${t(key)}</th>`;
  function row(name: TextKey, played: PlayedGame, isWon: boolean) {
    const { score, moveCount, elapsedMs } = figuresOf(played);
    return html`<tr>
      <th scope="row">${t(name)}</th>
      <td>${t(isWon ? 'rival.yes' : 'rival.no')}</td>
      ${score === null ? nothing : html`<td dir="ltr">${scoreText(t, variant, played.game, score)}</td>`}
      <td>${t.number(moveCount)}</td>
      <td>${t.duration(elapsedMs)}</td>
    </tr>`;
  }
  return html`<table>
    <tr>
      <td></td>
      ${heading('rival.finished')}${attempt.score === null ? nothing : heading('score')}${heading('moves')}${heading('time')}
    </tr>
    ${row('rival.you', attempt, attempt.isWon)}${row('rival.friend', attempt.rival!, hasRivalWon(attempt))}
  </table>`;
}
