// Turkish, model-translated.
import type { OwnTexts } from './en.js';

export const tr: OwnTexts = {
  game: 'Klondike Solitaire',
  'game.short': 'Klondike',
  'summary.draw': '{count} kart',
  'summary.noScore': 'Puansız',
  'summary.recycle': 'Tur cezası',
  'summary.time': 'Süreli',

  'refusal.one-at-a-time': 'Temele kartlar tek tek konur.',
  'refusal.needs-king': 'Boş sütuna yalnızca papaz konabilir.',
  'refusal.column-order': 'Sütunları büyükten küçüğe, bir kırmızı bir siyah dizin.',
  'refusal.foundation-order': 'Her temeli astan başlayarak aynı türden kartlarla sırayla dizin.',

  'hint.reveal': 'Bu hamle kapalı bir kartı açar.',
  'hint.reveal-biggest': 'Bu hamle en büyük sütunda bir kart açar.',
  'hint.foundation': 'Bu kart temeline gidebilir.',
  'hint.empty-column': 'Bu hamle papaz için bir sütun boşaltır.',
  'hint.king': 'Boş sütuna bir papaz konabilir.',
  'hint.build': 'Bu hamle, üzerine kart dizebileceğiniz bir kartı oyuna sokar.',
  'hint.keep': 'Üzerine başka kartlar koymak için bu kartı sütunda tutun.',
  'hint.free-card': 'Bu hamle {card} için yol açar.',
  'hint.bring-back': 'Üzerine kart dizmek için bu kartı geri alın.',
  'hint.draw-for': 'Şu karta ulaşmak için kart çekin: {card}.',
  'hint.recycle-for': 'Şu karta ulaşmak için açık desteyi çevirin: {card}.',
  'hint.draw': 'Destede ne olduğunu görmek için kart çekin.',

  'advice.reveal': 'Kapalı bir kartı açmak için {moved} kartını taşıyın.',
  'advice.reveal-biggest': 'En büyük sütunda bir kart açmak için {moved} kartını taşıyın.',
  'advice.foundation': '{moved} kartını temeline gönderin.',
  'advice.empty-column': 'Papaza bir sütun boşaltmak için {moved} kartını taşıyın.',
  'advice.king': '{moved} kartını boş sütuna taşıyın.',
  'advice.build': 'Üzerine kart dizmek için {moved} kartını oyuna sokun.',
  'advice.keep': 'Üzerine kart dizmek için {moved} kartını şimdilik bir sütuna koyun.',
  'advice.free-card': '{card} kartına yol açmak için {moved} kartını taşıyın.',
  'advice.bring-back': 'Üzerine kart dizmek için {moved} kartını temelden geri alın.',
  'advice.draw-for': '{card} kartına ulaşmak için kart çekin.',
  'advice.recycle-for': '{card} kartına ulaşmak için açık desteyi çevirin.',

  'lesson.ace':
    'Tüm kartları dört temele taşıyınca kazanırsınız. Her temel bir asla başlar: A♠ kartına dokunun.',
  'lesson.two': 'Kapalı bir kart açıldı. Temel aynı türden kartlarla yükselir; sırada 2♠ var.',
  'lesson.build':
    'Sütunlar büyükten küçüğe, bir kırmızı bir siyah dizilir. Siyah 8♣ kartına dokunun ya da onu kırmızı 9♥ üzerine sürükleyin.',
  'lesson.twins':
    'İki kırmızı yedili de 8♣ üzerine uyar. 7♦ kartını taşıyın, çünkü altında daha çok kapalı kart var.',
  'lesson.run':
    'Bir diziyi tek seferde taşıyabilirsiniz. 9♥ kartını üzerindekilerle birlikte 10♠ üzerine taşıyın.',
  'lesson.king': 'Boş sütuna yalnızca papaz konur. Kırmızı kıza yer açmak için K♣ kartını oraya taşıyın.',
  'lesson.queen': 'Artık Q♦ için yer var; onu taşıyınca bir kart daha açılır.',
  'lesson.draw': 'Masada hamle kalmadı. Kart çekmek için desteye dokunun.',
  'lesson.waste': 'Açık destenin en üstteki kartı oynanabilir. J♠, Q♦ üzerine uyar.',
  'lesson.uncover': 'Böylece 10♦ için yer açıldı. Oyun, kapalı kartları açarak kazanılır.',
  'lesson.again': 'Yine kart çekin. Deste bitince açık desteyi çevirmek için destenin yerine dokunun.',
  'lesson.home':
    'Asları ve ikilileri hemen temellere gönderin. Daha büyük kartlar çoğu zaman sütunlarda daha çok işe yarar.',

  draw: 'Çekilen kart',
  scoring: 'Puanlama',
  'scoring.standard': 'Standart',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Süre ve hamle',
  'scoring.none': 'Yok',
  'passes.usual': 'Varsayılan',
  penalties: 'Cezalar',
  'penalties.none': 'Yok',
  'penalties.time': 'Süre',
  'penalties.recycle': 'Tur',
  'penalties.recycle-time': 'Süre ve tur',
  cumulative: 'Bakiyemi sonraki ele aktar',

  'share.invite': 'Bu Klondike elini kazanabilir misin?',
  'share.result': 'Bu Klondike elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',

  'help.goal': 'Tüm kartları türlerine göre, astan papaza doğru temellere taşıyın.',
  'help.columns':
    'Sütunları büyükten küçüğe, bir kırmızı bir siyah dizin. Bir diziyi tek seferde taşıyabilirsiniz. Boş sütuna yalnızca papaz konur.',
  'help.stock1': 'Bir kart çekmek için desteye dokunun. Açık destenin en üstteki kartı oynanabilir.',
  'help.stock3': 'Üç kart çekmek için desteye dokunun. Açık destenin yalnızca en üstteki kartı oynanabilir.',
  'help.standard':
    'Temele konan kart 10 puan, açılan ya da açık desteden sütuna oynanan kart 5 puan getirir. Temelden kart geri almak 15 puan götürür.',
  'help.vegas': 'Her elin bedeli 52 dolardır; temellerdeki her kart 5 dolar kazandırır.',
  'help.recycle1': 'Açık desteyi çevirmek 100 puan götürür.',
  'help.recycle3': 'Beşinci turdan itibaren açık desteyi çevirmek 20 puan götürür.',
  'help.time': 'Her on saniye 2 puan götürür; hızlı galibiyet ek puan getirir.',
  'help.tip1': 'En büyük sütundan başlayarak önce kapalı kartları açın.',
  'help.tip2': 'Bir sütunu yalnızca bekleyen bir papaz varsa boşaltın.',
  'help.tip3':
    'Orta değerli kartları temellere taşımakta acele etmeyin: üzerlerine kart dizmeniz gerekebilir.',
  'help.biggest': 'Boşaltması en uzun süren sütun odur.',
  'help.twins': 'Aynı değer ve renkte iki kart uyuyorsa kapalı bir kartı açanı taşıyın.',
  'help.rush': 'Aslar ve ikililer hemen temellere gidebilir, ama diğerleri için acele etmeyin.',
  'help.kings': 'Papaz seçmeden önce kızlara bakın: kırmızı papaza siyah kız gerekir.',
  'help.look': 'Turlar sınırsız ve cezasızsa neyin geleceğini görmek için desteyi bir kez gözden geçirin.',
  'help.tableFirst':
    'Desteden önce masadaki kartları oynayın. Desteden gelen kart, sütunlarda hiçbir kartı açmaz.',
  'help.explore': 'Geri al ile keşfedin: bir hamle deneyin, ne açtığına bakın ve geri alın.',
  'help.shift':
    '3 kart çekerken aldığınız her kart sonrakileri kaydırır; böylece sonraki turda yeni kartlar çıkar.',
};
