// Turkish, model-translated.
import { quick } from '../../shared/locales/tr.js';
import type { OwnTexts } from './en.js';

export const tr: OwnTexts = {
  ...quick,
  game: 'Piramit Solitaire',
  'game.short': 'Piramit',
  'pile.removed': 'kaldırılan kartlar',
  'say.remove': 'Kaldır: {cards}.',
  'say.removed': '{cards} kaldırıldı.',
  'say.stock': 'Destede {card} var.',
  'say.cleared': 'Bir sıra temizlendi.',
  'refusal.not-thirteen': 'İki kart, toplamları 13 ise eşleşir. Yalnızca papaz tek başına kalkar.',

  'hint.king': 'Papaz tek başına kalkar.',
  'hint.pair': 'Toplamları 13 eder.',
  'hint.free-card': 'Bu hamleyle {card} serbest kalır.',
  'hint.draw-for': 'Şu karta ulaşmak için kart çekin: {card}.',
  'hint.recycle-for': 'Şu karta ulaşmak için açık desteyi çevirin: {card}.',
  'hint.draw': 'Destede ne olduğunu görmek için kart çekin.',

  'lesson.pair':
    'Piramidi temizleyince kazanırsınız. Kartlar, toplamı 13 olan çiftlerle kalkar: önce 6♣, sonra 7♠ kartına dokunun.',
  'lesson.king': 'Papaz 13 sayılır, bu yüzden tek başına kalkar. K♣ kartına dokunun.',
  'lesson.free': 'Üstünde kart kalmayan kart serbesttir. Kız 12, as 1 sayılır: Q♦ ile A♥ kartını eşleştirin.',
  'lesson.stock': 'Destenin açık kartı da serbesttir. Vale 11 sayılır: J♣ ile 2♣ kartını eşleştirin.',
  'lesson.draw': 'Çift kalmadı. 8♣ kartını açık desteye taşımak için kapalı desteye dokunun.',
  'lesson.waste': 'Açık destenin en üstteki kartı hâlâ serbesttir. 8♣ ile 5♠ kartını eşleştirin.',

  'share.invite': 'Bu Piramit elini kazanabilir misin?',
  'share.result': 'Bu Piramit elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',
  'goal.cards': 'Piramitten {count} kart kaldırın.',
  'goal.rank': 'Piramitte hiçbir türün {rank} kalmasın.',

  'help.goal': 'Toplamı 13 olan serbest kart çiftlerini kaldırarak piramidi temizleyin.',
  'help.ranks': 'As 1, vale 11, kız 12 sayılır. Papaz 13 sayılır ve tek başına kalkar.',
  'help.stock':
    'Destenin ve açık destenin üstteki açık kartları da serbesttir. Kart çekmek için kapalı desteye dokunun.',
  'help.scoring':
    'Her çift ya da papaz 5 puan getirir. Sıralar alttan üste 25, 50, 75, 100, 150, 250 ve 500 puan ekler.',
  'tip.kings': 'Papazları hemen kaldırın: yalnızca yolu tıkarlar.',
  'tip.pyramid': 'Desteyi kullanmadan önce piramitteki kartları eşleştirin.',
  'tip.even': 'Daha çok kart serbest kalsın diye iki yanı dengeli temizleyin.',
  'tip.count': 'Her değerin yalnızca dört eşi vardır. Birini piramidin üstlerindeki bir kart için saklayın.',
  'key.piles': 'Desteye veya açık desteye git',
  'key.enter': 'Çiftin bir kartını seç veya papazı kaldır',
  'key.foundation': 'Papazı kaldır',
};
