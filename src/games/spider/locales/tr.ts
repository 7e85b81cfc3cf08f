// Turkish, model-translated.
import type { OwnTexts } from './en.js';

export const tr: OwnTexts = {
  game: 'Spider Solitaire',
  'game.short': 'Spider',
  'summary.suits': '{count} tür',
  suits: 'Tür sayısı',
  stockRow: 'Deste ve biten diziler',
  'stats.chart': 'Son oyunlarda biten diziler',
  'pile.run': 'biten dizi {number}',
  'say.deal': 'Her sütuna bir kart dağıt.',
  'say.row': '{cards} dağıtıldı.',
  'say.deals': 'Kalan dağıtım: {count}.',
  'say.bared': '{card} serbest kaldı.',
  'say.emptied': 'Sütun {number} boş.',
  'say.finished': 'Bir dizi tamamlandı.',
  'say.runs': 'Sekiz diziden tamamlanan: {count}.',
  'refusal.not-a-run': 'Kartlar yalnızca aynı türden ve büyükten küçüğe diziliyse birlikte taşınır.',
  'refusal.column-order': 'Bir kart, türü ne olursa olsun bir büyüğünün üzerine konur.',
  'refusal.stock-empty': 'Destede dağıtılacak kart kalmadı.',
  'refusal.empty-column': 'Kart dağıtmadan önce tüm boş sütunları doldurun.',

  'hint.complete': 'Bu hamle bir diziyi tamamlar.',
  'hint.reveal': 'Bu hamle kapalı bir kartı açar.',
  'hint.join': 'Bu hamle aynı türden bir diziyi uzatır.',
  'hint.empty-column': 'Bu hamle bir sütun boşaltır.',
  'hint.make-way': 'Bu hamle {card} için yol açar.',
  'hint.build': 'Bu hamle kartları sıraya koyar.',
  'hint.fill': 'Bu hamle boş sütunu doldurur; böylece kart dağıtabilirsiniz.',
  'hint.deal': 'Yeni kartların zamanı geldi.',

  'lesson.build':
    'Bir kart, türü ne olursa olsun bir büyüğünün üzerine konur. 5♥ kartına dokunun ya da onu 6♠ üzerine sürükleyin.',
  'lesson.suit': 'Kapalı bir kart açıldı. En iyisi aynı türden dizmektir: 4♥ kartını 5♥ üzerine koyun.',
  'lesson.uncover': 'Oyun, kapalı kartları açarak kazanılır. Q♠ kartını K♠ üzerine taşıyın.',
  'lesson.run':
    'Yalnızca aynı türden kartlar birlikte taşınır. 5♥ ve 4♥ kartlarını 6♥ üzerine taşıyın; 6♠ yerinde kalır.',
  'lesson.longer': 'Artık üç kupa birlikte taşınır. 6♥ kartını üzerindekilerle birlikte 7♥ üzerine koyun.',
  'lesson.empty': 'J♠, sütunundaki son kart. Sütunu boşaltmak için onu Q♠ üzerine taşıyın.',
  'lesson.fill': 'Boş sütuna her kart konabilir. Altındaki kartı açmak için K♥ kartını oraya taşıyın.',
  'lesson.deal': 'İşe yarar hamle kalmadı. Her sütuna bir kart dağıtmak için desteye dokunun.',
  'lesson.goal':
    '9♠ kartını 10♠ üzerine koyun. Papazdan asa aynı türden bir dizi masadan kalkar; sekiz diziyle kazanırsınız.',

  'share.invite': 'Bu Spider elini kazanabilir misin?',
  'share.result': 'Bu Spider elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',
  'goal.cards': 'Dizi tamamlayarak {count} kart kaldırın.',
  'goal.rank': 'Dizi tamamlayın; hiçbir türün {rank} kalmasın.',

  'help.goal': 'Papazdan asa aynı türden bir dizi kurun; dizi masadan kalkar. Sekiz diziyle kazanırsınız.',
  'help.columns':
    'Bir kart, türü ne olursa olsun bir büyüğünün üzerine konur. Boş sütuna her kart konabilir.',
  'help.runs': 'Aynı türden, büyükten küçüğe dizili kartlar birlikte taşınır. Taşınamayanlar soluk görünür.',
  'help.stock': 'Her sütuna bir kart dağıtmak için desteye dokunun. Bu sırada hiçbir sütun boş olmamalıdır.',
  'help.scoring': '500 puanla başlarsınız. Her hamle 1 puan götürür, biten her dizi 100 puan getirir.',
  'tip.reveal': 'Kapalı kartları, özellikle en kısa sütunlardakileri erken açın.',
  'tip.column': 'Boş sütun en iyi aracınızdır. Kalıcı olarak doldurmadan önce onunla kartları sıralayın.',
  'tip.suit': 'Olabildiğince aynı türden dizin; karışık kartları birkaç sütunda toplayın.',
  'tip.high': 'Önce büyük kartların üzerine dizin. Asın üzerine kart konmaz.',
  'tip.deal': 'Dağıtmadan önce masayı toparlayın: yeni kartlar her sütunu örter.',
  'key.piles': 'Bir sütuna git',
  'key.draw': 'Dağıt',
};
