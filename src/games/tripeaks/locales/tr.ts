// Turkish, model-translated.
import { sequence } from '../../shared/locales/tr.js';
import type { OwnTexts } from './en.js';

export const tr: OwnTexts = {
  ...sequence,
  game: 'TriPeaks Solitaire',
  'game.short': 'TriPeaks',
  'say.cleared': 'Bir tepe temizlendi.',

  'lesson.up':
    'Üç tepeyi temizleyince kazanırsınız. 7♣ kartına dokunun: açık destedeki 6♣ kartının bir büyüğüdür.',
  'lesson.down':
    'Türü ne olursa olsun bir küçüğü de uyar. 6♠ kartına dokunun. Serideki her kart öncekinden çok puan getirir.',
  'lesson.choice': 'İki beşli de uyuyor. 5♥ kartını alın: kapalı bir kart, üstünde kart kalmayınca açılır.',
  'lesson.draw': '5♥ üzerine uyan kart yok. Kart çekmek için desteye dokunun. Deste yalnızca bir tur döner.',
  'lesson.king': 'Astan papaza geçilebilir; bu yüzden K♣, A♦ üzerine uyar.',
  'lesson.ace': 'A♥ da K♣ üzerine uyar. Yeniden çekmeden önce olabildiğince çok kart oynayın.',

  'share.invite': 'Bu TriPeaks elini kazanabilir misin?',
  'share.result': 'Bu TriPeaks elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',

  'help.goal': 'Üç tepeyi temizleyin. Bir kart, üstünde kart kalmayınca açılır.',
  'help.play':
    'Türü ne olursa olsun, açık destenin üstündeki kartın bir büyüğüne ya da bir küçüğüne dokunun. Papaz ile as birbirinin üzerine konabilir.',
  'help.scoring':
    'Serideki kartlar, siz kart çekene kadar 100, 300, 500 diye artan puanlar getirir. Üç tepe 500, 1000 ve 5000 puan ekler.',
  'tip.peaks': 'Üç tepede birden ilerleyin: serbest kart arttıkça seriler uzar.',
  'key.piles': 'Açık desteye git',
};
