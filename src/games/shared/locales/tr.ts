// Turkish, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Son oyunlarda kaldırılan kartlar',
  'pile.place': 'sıra {row}, konum {number}',
  'say.free': 'Serbest kartlar: {cards}.',
  'say.freed': '{cards} serbest kaldı.',
  'refusal.covered': 'Bu kartın üstü hâlâ örtülü.',
  'key.arrows': 'Başka bir serbest karta git',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} açık desteye.',
  'say.streak': 'Seri: {count}.',
  'refusal.not-neighbours': 'Açık desteye bir büyük ya da bir küçük kart konur.',
  'refusal.stock-empty': 'Deste boş.',

  'hint.streak': 'Ardından {card} oynanabilir.',
  'hint.uncover': 'Bu hamle bir kartı daha serbest bırakır.',
  'hint.play': 'Kaldırılacak bir kart daha eksilir.',
  'hint.draw': 'Uyan kart yok, desteden çekin.',
  'hint.hold': 'Kart çekin. Uyan bir kart var ama sonra daha çok işe yarar.',

  'help.stock': 'Uyan kart yoksa çekmek için desteye dokunun. Deste yalnızca bir tur döner.',
  'tip.streak': 'Oynamadan önce en uzun seriyi arayın. Seri istediğiniz kadar inip çıkabilir.',
  'tip.twins': 'Aynı değerdeki iki karttan daha çok kartı serbest bırakanı alın.',
  'tip.count':
    'Çıkan değerleri aklınızda tutun: her kart ancak bir büyüğünün ya da bir küçüğünün üzerine oynanabilir.',
  'key.enter': 'Açık desteye oyna',
};
