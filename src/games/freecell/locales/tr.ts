// Turkish, model-translated.
import type { OwnTexts } from './en.js';

export const tr: OwnTexts = {
  game: 'FreeCell Solitaire',
  'game.short': 'FreeCell',
  'summary.cells': '{count} hücre',
  cells: 'Boş hücreler',
  stockSide: 'Boş hücreler',
  stockRow: 'Hücreler ve temeller',
  'pile.cell': 'hücre {number}',
  'say.cell': '{card}, {number} numaralı hücreye.',
  'say.bared': '{card} serbest kaldı.',
  'say.emptied': 'Sütun {number} boş.',
  'say.cells': 'Boş hücre: {count}.',
  'refusal.not-a-run': 'Kartlar yalnızca büyükten küçüğe, bir kırmızı bir siyah diziliyse birlikte taşınır.',
  'refusal.too-long':
    'Oraya {length} değil, yalnızca {count} kart taşıyabilirsiniz. Boş hücre: {cells}. Diğer boş sütunlar: {columns}.',
  'refusal.one-at-a-time': 'Hücreye ve temele kartlar tek tek konur.',
  'refusal.cell-full': 'Bir hücre yalnızca bir kart alır.',
  'refusal.cell-to-cell': 'Bu kart zaten bir hücrede.',
  'refusal.stays-home': 'Temeldeki kart geri alınamaz.',
  'refusal.column-order': 'Sütunları büyükten küçüğe, bir kırmızı bir siyah dizin.',
  'refusal.foundation-order': 'Her temeli astan başlayarak aynı türden kartlarla sırayla dizin.',

  'hint.foundation': 'Kazanmaya bir kart daha yaklaşırsınız.',
  'hint.make-way': 'Bu hamle {card} için yol açar.',
  'hint.empty-column': 'Bu hamle bir sütun boşaltır; böylece daha uzun diziler taşınır.',
  'hint.free-cell': 'Bu hamle bir hücre boşaltır.',
  'hint.build': 'Bu hamle kartları sıraya koyar.',

  'lesson.ace':
    'Tüm kartları dört temele taşıyınca kazanırsınız. Her temel bir asla başlar: A♠ kartına dokunun.',
  'lesson.two': 'Temel aynı türden kartlarla yükselir; sırada 2♠ var.',
  'lesson.build':
    'Sütunlar büyükten küçüğe, bir kırmızı bir siyah dizilir. Siyah 8♣ kartına dokunun ya da onu kırmızı 9♥ üzerine sürükleyin.',
  'lesson.cell':
    'K♦, 7♦ kartının önünü kapatıyor. Onu boş bir hücreye taşıyın: hücre herhangi bir kartı alır.',
  'lesson.freed': 'Artık 7♦ serbest ve 8♣ üzerine uyuyor.',
  'lesson.run':
    'Üç boş hücreyle en çok dört kartlık bir dizi taşınır. 6♠ kartını üzerindekilerle birlikte 7♦ üzerine taşıyın.',
  'lesson.column': 'Boş sütuna her kart konabilir. K♦ kartını oraya taşıyın; hücresi yeniden boşalır.',
  'lesson.dig': 'Asları erken çıkarın. Q♠ bir ası örtüyor ve K♦ üzerine uyuyor.',
  'lesson.home':
    'A♥ kartını temele gönderin. Hücreleri ve sütunları olabildiğince boş tutun: daha uzun diziler taşırsınız.',

  'share.invite': 'Bu FreeCell elini kazanabilir misin?',
  'share.result': 'Bu FreeCell elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',

  'help.goal':
    'Tüm kartları türlerine göre, astan papaza doğru temellere taşıyın. Temeldeki kart geri alınamaz.',
  'help.columns': 'Sütunları büyükten küçüğe, bir kırmızı bir siyah dizin. Boş sütuna her kart konabilir.',
  'help.cells': 'Boş hücre, siz yer bulana kadar herhangi bir kartı tutar.',
  'help.runs':
    'Bir seferde en çok, boş hücre sayısının bir fazlası kadar kart taşınır. Hedef sütun dışındaki her boş sütun bu sayıyı ikiye katlar.',
  'help.scoring': 'Puan yoktur: en az hamle ya da en iyi süre için oynayın.',
  'tip.plan': 'Tüm kartlar açık; oynamadan önce plan yapın. Dört hücreyle hemen her el kazanılabilir.',
  'tip.aces': 'Önce asları ve ikilileri, özellikle derinde olanları çıkarın.',
  'tip.cells': 'Bir hücreyi doldurmadan önce kartın oradan nasıl çıkacağını düşünün.',
  'tip.columns': 'Boş sütun hücreden değerlidir. Onu büyük bir kartla ya da uzun bir diziyle doldurun.',
  'tip.even': 'Temelleri dengeli yükseltin: temele giden kartın üzerine artık sütunda kart dizemezsiniz.',
  'key.piles': 'Bir sütuna veya hücrelere git',
  'key.cell': 'Boş hücreye oyna',
};
