// Korean, model-translated.
import { quick } from '../../shared/locales/ko.js';
import type { OwnTexts } from './en.js';

export const ko: OwnTexts = {
  ...quick,
  game: '피라미드 솔리테어',
  'game.short': '피라미드',
  'pile.removed': '없앤 카드',
  'say.remove': '{cards} 없애기.',
  'say.removed': '없앤 카드: {cards}.',
  'say.stock': '덱 맨 위: {card}.',
  'say.cleared': '한 줄을 없앴습니다.',
  'refusal.not-thirteen': '합이 13인 두 카드가 짝이 됩니다. 킹만 한 장으로 없앨 수 있습니다.',

  'hint.king': '킹은 한 장으로 없앱니다.',
  'hint.pair': '합이 13입니다.',
  'hint.free-card': '{card} 카드를 쓸 수 있게 됩니다.',
  'hint.draw-for': '{card} 카드가 나올 때까지 뽑으세요.',
  'hint.recycle-for': '{card} 카드를 꺼내려면 버린 더미를 뒤집으세요.',
  'hint.draw': '카드를 뽑아 덱을 살펴보세요.',

  'lesson.pair': '피라미드를 모두 없애면 이깁니다. 합이 13인 짝으로 없앱니다. 6♣, 7♠ 카드를 차례로 탭하세요.',
  'lesson.king': '킹은 13이므로 한 장으로 없앱니다. K♣ 카드를 탭하세요.',
  'lesson.free':
    '덮이지 않은 카드는 쓸 수 있습니다. 퀸은 12, 에이스는 1입니다. Q♦ 카드와 A♥ 카드를 짝지으세요.',
  'lesson.stock': '덱의 앞면 카드도 쓸 수 있습니다. 잭은 11입니다. J♣ 카드와 2♣ 카드를 짝지으세요.',
  'lesson.draw': '남은 짝이 없습니다. 뒷면인 덱을 탭해 8♣ 카드를 버린 더미로 옮기세요.',
  'lesson.waste': '버린 더미의 맨 위 카드는 계속 쓸 수 있습니다. 8♣ 카드와 5♠ 카드를 짝지으세요.',

  'share.invite': '이 피라미드 판을 이길 수 있나요?',
  'share.result': '이 피라미드 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',
  'goal.cards': '피라미드에서 카드 {count}장을 없애세요.',
  'goal.rank': '피라미드에서 {rank} 카드를 모두 없애세요.',

  'help.goal': '쓸 수 있는 카드 중 합이 13인 두 장씩 짝지어 피라미드를 모두 없애세요.',
  'help.ranks': '에이스는 1, 잭은 11, 퀸은 12입니다. 킹은 13이며 한 장으로 없앱니다.',
  'help.stock': '덱과 버린 더미의 앞면 카드도 쓸 수 있습니다. 뒷면인 덱을 탭해 뽑으세요.',
  'help.scoring':
    '짝이나 킹마다 5점입니다. 줄을 없애면 아래부터 25, 50, 75, 100, 150, 250, 500점이 더해집니다.',
  'tip.kings': '킹은 길만 막으니 바로 없애세요.',
  'tip.pyramid': '덱을 쓰기 전에 피라미드의 카드끼리 짝지으세요.',
  'tip.even': '양쪽을 고르게 없애면 쓸 수 있는 카드가 늘어납니다.',
  'tip.count': '숫자마다 짝은 네 장뿐입니다. 피라미드 위쪽 카드를 위해 한 장을 남겨 두세요.',
  'key.piles': '덱 또는 버린 더미로 이동',
  'key.enter': '짝지을 카드 고르기 또는 킹 없애기',
  'key.foundation': '킹 없애기',
};
