// Korean, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': '최근 게임에서 없앤 카드',
  'pile.place': '{row}번째 줄, {number}번 자리',
  'say.free': '쓸 수 있는 카드: {cards}.',
  'say.freed': '이제 쓸 수 있는 카드: {cards}.',
  'refusal.covered': '이 카드는 아직 덮여 있습니다.',
  'key.arrows': '쓸 수 있는 다른 카드로 이동',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card}, 버린 더미로 이동.',
  'say.streak': '연속 {count}장.',
  'refusal.not-neighbours': '버린 더미에는 숫자가 하나 크거나 작은 카드를 놓습니다.',
  'refusal.stock-empty': '덱이 비었습니다.',

  'hint.streak': '이어서 {card} 카드를 낼 수 있습니다.',
  'hint.uncover': '다른 카드를 쓸 수 있게 됩니다.',
  'hint.play': '없앨 카드가 한 장 줄어듭니다.',
  'hint.draw': '낼 카드가 없으니 뽑으세요.',
  'hint.hold': '카드를 뽑으세요. 낼 카드가 있지만 나중에 쓰는 편이 낫습니다.',

  'help.stock': '낼 카드가 없으면 덱을 탭해 뽑으세요. 덱은 한 번만 돕니다.',
  'tip.streak': '내기 전에 가장 길게 이어지는 순서를 찾으세요. 숫자는 몇 번이든 오르내려도 됩니다.',
  'tip.twins': '숫자가 같은 두 카드 중에서는 더 많은 카드를 풀어 주는 쪽을 고르세요.',
  'tip.count': '나간 숫자를 세어 두세요. 카드를 내려면 이웃한 숫자가 필요합니다.',
  'key.enter': '버린 더미에 놓기',
};
