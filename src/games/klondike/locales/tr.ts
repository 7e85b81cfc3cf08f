// Turkish, model-translated.
import type { OwnTexts } from './texts.js';

export const tr: OwnTexts = {
  game: 'Klondike Solitaire',

  'refusal.one-at-a-time': 'Temele kartlar tek tek konur.',
  'refusal.needs-king': 'Boş sütuna yalnızca papaz konabilir.',
  'refusal.column-order': 'Bir kart, diğer renkteki bir büyük kartın üzerine konur.',
  'refusal.foundation-order': 'Temel, astan başlayarak sırayla yükselir.',

  'hint.reveal': 'Bu hamle kapalı bir kartı açar.',
  'hint.reveal-biggest': 'Bu hamle en büyük kapalı kart yığınını azaltır.',
  'hint.foundation': 'Bu kart temeline gidebilir.',
  'hint.empty-column': 'Bu hamle papaz için bir sütun boşaltır.',
  'hint.king': 'Boş yer için bir papaz hazır.',
  'hint.build': 'Bu hamle açık desteden bir kartı oyuna sokar.',
  'hint.keep': 'Üzerine başka kartlar koymak için bu kartı sütunda tutun.',
  'hint.free-card': 'Bu hamle {card} için yol açar.',
  'hint.bring-back': 'Üzerine kart dizmek için bu kartı geri alın.',
  'hint.draw-for': 'Şu karta ulaşmak için kart çekin: {card}.',
  'hint.recycle-for': 'Şu karta ulaşmak için açık desteyi çevirin: {card}.',
  'hint.draw': 'Destede ne olduğunu görmek için kart çekin.',

  autoMove: 'Otomatik hamleler',
  'autoMove.finish': 'Yalnızca sonda',
  'autoMove.off': 'Kapalı',
  'autoMove.aces': 'Aslar',
  'autoMove.safe': 'Güvenli kartlar',
  draw: 'Çekilen kart',
  scoring: 'Puanlama',
  'scoring.standard': 'Standart',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Süre ve hamle',
  'scoring.none': 'Yok',
  passes: 'Deste turu',
  'passes.usual': 'Varsayılan',
  'passes.unlimited': 'Sınırsız',

  'share.invite': 'Bu Klondike elini kazanabilir misin?',
  'share.result': 'Bu Klondike elini {time} sürede, {count} hamlede kazandım. Beni geçebilir misin?',

  'help.goal': 'Tüm kartları türlerine göre, astan papaza doğru temellere taşıyın.',
  'help.columns':
    'Sütunları büyükten küçüğe, bir kırmızı bir siyah dizin. Bir kart, üzerindekilerle birlikte taşınır. Boş sütuna yalnızca papaz konur.',
  'help.standard':
    'Temele konan kart 10 puan, açılan ya da açık desteden sütuna oynanan kart 5 puan getirir. Temelden kart geri almak 15 puan götürür.',
  'help.vegas': 'Her elin bedeli 52 puandır; temellerdeki her kart 5 puan kazandırır.',
  'help.recycle1': 'Açık desteyi çevirmek 100 puan götürür.',
  'help.recycle3': 'Beşinci turdan itibaren açık desteyi çevirmek 20 puan götürür.',
  'help.time': 'Her on saniye 2 puan götürür; hızlı galibiyet ek puan getirir.',
  'help.tip1': 'En büyük yığından başlayarak önce kapalı kartları açın.',
  'help.tip2': 'Bir sütunu yalnızca bekleyen bir papaz varsa boşaltın.',
  'help.tip3':
    'Orta değerli kartları temellere taşımakta acele etmeyin: üzerlerine kart dizmeniz gerekebilir.',
};
