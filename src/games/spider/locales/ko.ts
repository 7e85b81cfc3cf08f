// Korean, model-translated.
import type { OwnTexts } from './en.js';

export const ko: OwnTexts = {
  game: '스파이더 솔리테어',
  'game.short': '스파이더',
  'summary.suits': '무늬 {count}개',
  suits: '무늬 수',
  stockRow: '덱과 완성된 묶음 위치',
  'stats.chart': '최근 게임에서 완성한 묶음',
  'pile.run': '{number}번 완성 묶음',
  'say.deal': '각 열에 한 장씩 돌리기.',
  'say.row': '돌린 카드: {cards}.',
  'say.deals': '남은 돌리기: {count}번.',
  'say.bared': '이제 쓸 수 있는 카드: {card}.',
  'say.emptied': '{number}번 열이 비었습니다.',
  'say.finished': '묶음 하나를 완성했습니다.',
  'say.runs': '여덟 묶음 중 {count}개 완성.',
  'refusal.not-a-run': '같은 무늬로 내림차순인 카드만 함께 옮길 수 있습니다.',
  'refusal.column-order': '카드는 무늬와 상관없이 숫자가 하나 큰 카드 위에 놓습니다.',
  'refusal.stock-empty': '덱이 비었습니다.',
  'refusal.empty-column': '빈 열이 있으면 카드를 돌릴 수 없습니다. 먼저 모든 열에 카드를 놓으세요.',

  'hint.complete': '묶음 하나가 완성됩니다.',
  'hint.reveal': '뒷면 카드를 공개할 수 있습니다.',
  'hint.join': '같은 무늬 묶음이 길어집니다.',
  'hint.empty-column': '열을 비울 수 있습니다.',
  'hint.make-way': '{card} 카드의 길을 열어 줍니다.',
  'hint.build': '카드를 순서대로 정리합니다.',
  'hint.fill': '빈 열을 채워 카드를 돌릴 수 있게 합니다.',
  'hint.deal': '새 카드를 돌릴 때입니다.',

  'lesson.build':
    '카드는 무늬와 상관없이 숫자가 하나 큰 카드 위에 놓습니다. 5♥ 카드를 탭하거나 6♠ 위로 드래그하세요.',
  'lesson.suit':
    '뒷면 카드가 공개되었습니다. 같은 무늬로 쌓는 것이 가장 좋습니다. 4♥ 카드를 5♥ 위에 놓으세요.',
  'lesson.uncover': '뒷면 카드를 공개하는 것이 승리의 열쇠입니다. Q♠ 카드를 K♠ 위로 옮기세요.',
  'lesson.run': '같은 무늬만 함께 움직입니다. 5♥, 4♥ 카드를 6♥ 위로 옮기세요. 6♠ 카드는 남습니다.',
  'lesson.longer': '이제 하트 세 장이 함께 움직입니다. 6♥ 카드를 위의 카드와 함께 7♥ 위로 옮기세요.',
  'lesson.empty': 'J♠ 카드는 이 열의 마지막 카드입니다. Q♠ 위로 옮겨 열을 비우세요.',
  'lesson.fill': '빈 열에는 아무 카드나 놓을 수 있습니다. K♥ 카드를 그리로 옮겨 아래 카드를 공개하세요.',
  'lesson.deal': '쓸 만한 수가 없습니다. 덱을 탭해 각 열에 한 장씩 돌리세요.',
  'lesson.goal':
    '9♠ 카드를 10♠ 위에 놓으세요. 같은 무늬로 킹부터 에이스까지 이은 묶음은 테이블에서 빠지고, 여덟 묶음이면 이깁니다.',

  'share.invite': '이 스파이더 판을 이길 수 있나요?',
  'share.result': '이 스파이더 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',
  'goal.cards': '묶음을 완성해 카드 {count}장을 없애세요.',
  'goal.rank': '묶음을 완성해 {rank} 카드를 모두 없애세요.',

  'help.goal': '같은 무늬로 킹부터 에이스까지 이으면 테이블에서 빠집니다. 여덟 묶음이면 이깁니다.',
  'help.columns':
    '카드는 무늬와 상관없이 숫자가 하나 큰 카드 위에 놓습니다. 빈 열에는 아무 카드나 놓을 수 있습니다.',
  'help.runs': '같은 무늬로 내림차순인 카드는 함께 움직입니다. 옮길 수 없는 카드는 어둡게 보입니다.',
  'help.stock': '덱을 탭해 각 열에 한 장씩 돌리세요. 이때 빈 열이 있으면 안 됩니다.',
  'help.scoring': '500점으로 시작합니다. 한 수마다 1점을 잃고, 묶음을 완성할 때마다 100점을 얻습니다.',
  'tip.reveal': '뒷면 카드를 일찍 공개하세요. 가장 짧은 열이 우선입니다.',
  'tip.column': '빈 열은 최고의 도구입니다. 완전히 채우기 전에 카드 정리에 쓰세요.',
  'tip.suit': '되도록 같은 무늬로 쌓고, 섞인 카드는 몇 열에만 모으세요.',
  'tip.high': '높은 카드 위에 먼저 쌓으세요. 에이스 위에는 아무것도 놓을 수 없습니다.',
  'tip.deal': '돌리기 전에 정리하세요. 새 카드가 모든 열을 덮습니다.',
  'key.piles': '열로 이동',
  'key.draw': '돌리기',
};
