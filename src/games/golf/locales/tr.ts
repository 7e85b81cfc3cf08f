// Turkish, model-translated.
import { sequence } from '../../shared/locales/tr.js';
import type { OwnTexts } from './en.js';

export const tr: OwnTexts = {
  ...sequence,
  game: 'Golf Solitaire',
  'game.short': 'Golf',
  'summary.wrap': 'Papaz–as',
  wrap: 'Papazdan asa geçiş',
  'wrap.true': 'Evet',
  'wrap.false': 'Hayır',
  'say.cleared': 'Sütun temizlendi.',
  'refusal.no-wrap': 'Bu oyunda papaz ile as birbirinin üzerine konmaz.',

  'lesson.up':
    'Sütunları temizleyince kazanırsınız. 10♠ kartına dokunun: açık destedeki 9♣ kartının bir büyüğüdür.',
  'lesson.down':
    'Türü ne olursa olsun bir küçüğü de uyar. Bir sütunun yalnızca son kartı serbesttir: 9♥ kartına dokunun.',
  'lesson.choice':
    'Hem 10♣ hem 8♠ uyuyor. 8♠ kartını alın, çünkü ardından oynanabilecek bir kartı serbest bırakır.',
  'lesson.streak': 'Şimdi 7♥ uyuyor. Çekmeden önce olabildiğince çok kart oynayın.',
  'lesson.draw': '7♥ üzerine uyan kart yok. Kart çekmek için desteye dokunun. Deste yalnızca bir tur döner.',
  'lesson.king':
    'Burada papazdan asa geçiş yoktur; papaz yalnızca kızın üzerine oynanır. K♥ kartını şimdi oynayın.',

  'share.invite': 'Bu Golf elini kazanabilir misin?',
  'share.result': 'Bu Golf elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',

  'help.goal': 'Yedi sütunu temizleyin. Her birinin yalnızca son kartı serbesttir.',
  'help.play':
    'Türü ne olursa olsun, açık destenin üstündeki karttan bir büyük ya da bir küçük serbest bir karta dokunun.',
  'help.wrap': 'Papaz ile as da birbirinin üzerine konabilir.',
  'help.scoring':
    'Sütunlarda kalan her kart bir puandır; kazanırsanız destede kalan her kart eksi bir puandır. Düşük puan daha iyidir.',
  'tip.ends':
    'Papaz yalnızca kızın, as yalnızca ikilinin üzerine oynanır. Kızları ve ikilileri onlar için saklayın.',
  'tip.even': 'Yedi kart arasından seçebilmek için sütunları dengeli eritin.',
};
