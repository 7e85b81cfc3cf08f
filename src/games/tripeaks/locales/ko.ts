// Korean, model-translated.
import { sequence } from '../../shared/locales/ko.js';
import type { OwnTexts } from './en.js';

export const ko: OwnTexts = {
  ...sequence,
  game: '트라이픽스 솔리테어',
  'game.short': '트라이픽스',
  'say.cleared': '봉우리 하나를 없앴습니다.',

  'lesson.up': '세 봉우리를 모두 없애면 이깁니다. 버린 더미의 6♣ 카드보다 하나 큰 7♣ 카드를 탭하세요.',
  'lesson.down':
    '하나 작은 카드도 무늬와 상관없이 낼 수 있습니다. 6♠ 카드를 탭하세요. 연속으로 낼수록 점수가 커집니다.',
  'lesson.choice':
    '5 두 장 모두 낼 수 있습니다. 5♥ 카드를 고르세요. 뒷면 카드는 덮은 카드가 없어지면 공개됩니다.',
  'lesson.draw': '5♥ 위에 낼 카드가 없습니다. 덱을 탭해 뽑으세요. 덱은 한 번만 돕니다.',
  'lesson.king': '킹과 에이스는 이어지므로 K♣ 카드를 A♦ 위에 낼 수 있습니다.',
  'lesson.ace': 'A♥ 카드도 K♣ 위에 낼 수 있습니다. 다시 뽑기 전에 최대한 많이 내세요.',

  'share.invite': '이 트라이픽스 판을 이길 수 있나요?',
  'share.result': '이 트라이픽스 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',

  'help.goal': '세 봉우리를 모두 없애세요. 카드는 덮은 카드가 없어지면 공개됩니다.',
  'help.play':
    '무늬와 상관없이 버린 더미 맨 위보다 숫자가 하나 크거나 작은 카드를 탭하세요. 킹과 에이스는 이어집니다.',
  'help.scoring':
    '뽑기 전까지 연속으로 낸 카드는 100, 300, 500점 순으로 점수가 커집니다. 세 봉우리는 차례로 500, 1000, 5000점을 더합니다.',
  'tip.peaks': '세 봉우리를 함께 공략하세요. 쓸 수 있는 카드가 많을수록 길게 이어집니다.',
  'key.piles': '버린 더미로 이동',
};
