// Korean, model-translated.
import { sequence } from '../../shared/locales/ko.js';
import type { OwnTexts } from './en.js';

export const ko: OwnTexts = {
  ...sequence,
  game: '골프 솔리테어',
  'game.short': '골프',
  'summary.wrap': 'K·A 연결',
  wrap: '킹과 에이스 잇기',
  'wrap.true': '예',
  'wrap.false': '아니요',
  'say.cleared': '열을 비웠습니다.',
  'refusal.no-wrap': '이 게임에서는 킹과 에이스가 이어지지 않습니다.',

  'lesson.up': '모든 열을 비우면 이깁니다. 버린 더미의 9♣ 카드보다 하나 큰 10♠ 카드를 탭하세요.',
  'lesson.down':
    '하나 작은 카드도 무늬와 상관없이 낼 수 있습니다. 각 열의 마지막 카드만 쓸 수 있습니다. 9♥ 카드를 탭하세요.',
  'lesson.choice': '10♣, 8♠ 카드 모두 낼 수 있습니다. 이어서 낼 카드가 아래에 있는 8♠ 카드를 고르세요.',
  'lesson.streak': '이제 7♥ 카드를 낼 수 있습니다. 뽑기 전에 최대한 많이 내세요.',
  'lesson.draw': '7♥ 위에 낼 카드가 없습니다. 덱을 탭해 뽑으세요. 덱은 한 번만 돕니다.',
  'lesson.king': '여기서는 킹과 에이스가 이어지지 않아 킹은 퀸 위에만 낼 수 있습니다. 지금 K♥ 카드를 내세요.',

  'share.invite': '이 골프 판을 이길 수 있나요?',
  'share.result': '이 골프 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',

  'help.goal': '일곱 열을 모두 비우세요. 각 열의 마지막 카드만 쓸 수 있습니다.',
  'help.play':
    '쓸 수 있는 카드 중 버린 더미 맨 위보다 숫자가 하나 크거나 작은 카드를 탭하세요. 무늬는 상관없습니다.',
  'help.wrap': '킹과 에이스도 이어집니다.',
  'help.scoring':
    '열에 남은 카드 수가 점수입니다. 이기면 덱에 남은 카드 수만큼 마이너스 점수가 됩니다. 낮을수록 좋습니다.',
  'tip.ends': '킹은 퀸 위에만, 에이스는 2 위에만 낼 수 있습니다. 퀸과 2를 아껴 두세요.',
  'tip.even': '열을 고르게 줄여 일곱 장 중에서 고를 수 있게 하세요.',
};
