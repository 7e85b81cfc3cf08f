// Ukrainian, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Прибрані карти в останніх іграх',
  'pile.place': 'ряд {row}, місце {number}',
  'say.free': 'Вільні карти: {cards}.',
  'say.freed': 'Звільнено: {cards}.',
  'refusal.covered': 'Ця карта ще накрита.',
  'key.arrows': 'До іншої вільної карти',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} у відбій.',
  'say.streak': 'Серія: {count}.',
  'refusal.not-neighbours': 'У відбій кладуть карту, на одну старшу чи молодшу за верхню.',
  'refusal.stock-empty': 'Колода порожня.',

  'hint.streak': 'Далі підійде {card}.',
  'hint.uncover': 'Цей хід звільняє ще одну карту.',
  'hint.play': 'На одну карту менше.',
  'hint.draw': 'Нічого не підходить, візьміть карту з колоди.',
  'hint.hold': 'Візьміть карту з колоди. Та, що підходить зараз, згодом буде кориснішою.',

  'help.stock': 'Якщо нічого не підходить, натисніть на колоду, щоб узяти карту. Прохід лише один.',
  'tip.streak': 'Перед ходом шукайте найдовшу серію. Вона може йти вгору й униз скільки завгодно разів.',
  'tip.twins': 'Із двох карт одного старшинства беріть ту, що звільнить більше.',
  'tip.count': 'Рахуйте карти, що вийшли: прибрати карту можна лише на сусідню за старшинством.',
  'key.enter': 'Покласти у відбій',
};
