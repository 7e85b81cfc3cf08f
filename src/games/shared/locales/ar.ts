// Arabic, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'الأوراق المُزالة في الألعاب الأخيرة',
  'pile.place': 'الصف {row}، الموضع {number}',
  'say.free': 'الأوراق الحرة: {cards}.',
  'say.freed': 'تحرّر الآن: {cards}.',
  'refusal.covered': 'هذه الورقة ما زالت مغطاة.',
  'key.arrows': 'الانتقال إلى ورقة حرة أخرى',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} إلى الكومة المكشوفة.',
  'say.streak': 'السلسلة: {count}.',
  'refusal.not-neighbours': 'العب ورقة أعلى أو أدنى بدرجة من ورقة الكومة المكشوفة.',
  'refusal.stock-empty': 'كومة السحب فارغة.',

  'hint.streak': 'تصلح بعدها الورقة: {card}.',
  'hint.uncover': 'هذه النقلة تحرّر ورقة أخرى.',
  'hint.play': 'هكذا تنقص الأوراق الباقية ورقة.',
  'hint.draw': 'لا تصلح أي ورقة، فاسحب واحدة.',
  'hint.hold': 'اسحب ورقة. الورقة التي تصلح الآن ستكون أنفع لاحقًا.',

  'help.stock': 'إذا لم تصلح أي ورقة، فانقر على كومة السحب. لديك دورة سحب واحدة فقط.',
  'tip.streak': 'ابحث عن أطول سلسلة قبل أن تلعب. يمكنها أن تصعد وتنزل كما تشاء.',
  'tip.twins': 'من ورقتين بالدرجة نفسها، اختر التي تحرّر أوراقًا أكثر.',
  'tip.count': 'تذكّر الدرجات التي لعبتها: كل ورقة تحتاج إلى ورقة أعلى أو أدنى منها بدرجة لتوضع فوقها.',
  'key.enter': 'النقل إلى الكومة المكشوفة',
};
