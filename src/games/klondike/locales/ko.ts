// Korean, model-translated.
import type { OwnTexts } from './en.js';

export const ko: OwnTexts = {
  game: '클론다이크 솔리테어',
  'game.short': '클론다이크',
  'summary.draw': '{count}장 뽑기',
  'summary.noScore': '점수 없음',
  'summary.recycle': '순환 감점',
  'summary.time': '시간 감점',

  'refusal.one-at-a-time': '완성 더미에는 한 번에 한 장만 놓을 수 있습니다.',
  'refusal.needs-king': '빈 열에는 킹만 놓을 수 있습니다.',
  'refusal.column-order': '열에는 색을 번갈아 내림차순으로 쌓으세요.',
  'refusal.foundation-order': '완성 더미는 같은 무늬로 에이스부터 차례로 쌓으세요.',

  'hint.reveal': '뒷면 카드를 공개할 수 있습니다.',
  'hint.reveal-biggest': '뒷면 카드가 가장 많은 열을 줄일 수 있습니다.',
  'hint.foundation': '이 카드는 완성 더미에 놓을 수 있습니다.',
  'hint.empty-column': '킹을 놓을 열을 비울 수 있습니다.',
  'hint.king': '빈 열에 킹을 놓을 수 있습니다.',
  'hint.build': '이 카드를 꺼내 놓으면 그 위에 쌓을 수 있습니다.',
  'hint.keep': '다른 카드를 올릴 수 있게 이 카드를 열에 두세요.',
  'hint.free-card': '{card} 카드의 길을 열어 줍니다.',
  'hint.bring-back': '이 카드를 다시 가져와 그 위에 쌓으세요.',
  'hint.draw-for': '{card} 카드가 나올 때까지 뽑으세요.',
  'hint.recycle-for': '{card} 카드를 꺼내려면 버린 더미를 뒤집으세요.',
  'hint.draw': '카드를 뽑아 덱을 살펴보세요.',

  'advice.reveal': '{moved} 카드를 옮겨 뒷면 카드를 공개하세요.',
  'advice.reveal-biggest': '{moved} 카드를 옮겨 가장 긴 열의 뒷면 카드를 공개하세요.',
  'advice.foundation': '{moved} 카드를 완성 더미로 보내세요.',
  'advice.empty-column': '{moved} 카드를 옮겨 킹을 놓을 열을 비우세요.',
  'advice.king': '{moved} 카드를 빈 열로 옮기세요.',
  'advice.build': '{moved} 카드를 꺼내 놓고 그 위에 쌓으세요.',
  'advice.keep': '{moved} 카드를 일단 열에 두고 그 위에 쌓으세요.',
  'advice.free-card': '{moved} 카드를 옮겨 {card} 카드의 길을 열어 주세요.',
  'advice.bring-back': '{moved} 카드를 다시 가져와 그 위에 쌓으세요.',
  'advice.draw-for': '{card} 카드가 나올 때까지 뽑으세요.',
  'advice.recycle-for': '{card} 카드를 꺼내려면 버린 더미를 뒤집으세요.',

  'lesson.ace':
    '모든 카드를 네 개의 완성 더미로 옮기면 이깁니다. 각 더미는 에이스로 시작합니다. A♠ 카드를 탭하세요.',
  'lesson.two':
    '뒷면 카드가 공개되었습니다. 완성 더미는 같은 무늬를 오름차순으로 쌓으므로 다음은 2♠ 카드입니다.',
  'lesson.build':
    '열에는 빨강과 검정을 번갈아 내림차순으로 쌓습니다. 검은 8♣ 카드를 탭하거나 빨간 9♥ 위로 드래그하세요.',
  'lesson.twins':
    '빨간 7 두 장 모두 8♣ 위에 놓을 수 있습니다. 뒷면 카드를 더 많이 덮고 있는 7♦ 카드를 옮기세요.',
  'lesson.run': '이어진 카드는 한 번에 옮길 수 있습니다. 9♥ 카드를 위의 카드와 함께 10♠ 위로 옮기세요.',
  'lesson.king': '빈 열에는 킹만 놓을 수 있습니다. K♣ 카드를 그리로 옮겨 빨간 퀸을 놓을 자리를 만드세요.',
  'lesson.queen': '이제 Q♦ 카드를 놓을 자리가 생겼습니다. 옮기면 카드가 한 장 더 공개됩니다.',
  'lesson.draw': '테이블에 남은 수가 없습니다. 덱을 탭해 카드를 뽑으세요.',
  'lesson.waste': '버린 더미의 맨 위 카드는 쓸 수 있습니다. J♠ 카드는 Q♦ 위에 놓을 수 있습니다.',
  'lesson.uncover': '10♦ 카드를 놓을 자리가 생겼습니다. 뒷면 카드를 공개하는 것이 승리의 열쇠입니다.',
  'lesson.again': '다시 뽑으세요. 덱이 떨어지면 그 자리를 탭해 버린 더미를 뒤집으세요.',
  'lesson.home': '에이스와 2는 바로 완성 더미로 보내세요. 더 높은 카드는 열에서 더 쓸모 있을 때가 많습니다.',

  draw: '뽑는 장수',
  scoring: '점수 방식',
  'scoring.standard': '표준',
  'scoring.vegas': '베이거스',
  'scoring.time-and-moves': '시간과 이동',
  'scoring.none': '없음',
  'passes.usual': '기본',
  penalties: '감점',
  'penalties.none': '없음',
  'penalties.time': '시간',
  'penalties.recycle': '덱 순환',
  'penalties.recycle-time': '시간과 순환',
  cumulative: '잔액을 다음 판으로 이월',

  'share.invite': '이 클론다이크 판을 이길 수 있나요?',
  'share.result': '이 클론다이크 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',

  'help.goal': '모든 카드를 무늬별로 에이스부터 킹까지 완성 더미로 옮기세요.',
  'help.columns':
    '열에는 색을 번갈아 내림차순으로 쌓습니다. 이어진 카드는 한 번에 옮길 수 있습니다. 빈 열에는 킹만 놓을 수 있습니다.',
  'help.stock1': '덱을 탭하면 한 장을 뽑습니다. 버린 더미의 맨 위 카드를 쓸 수 있습니다.',
  'help.stock3': '덱을 탭하면 세 장을 뽑습니다. 버린 더미의 맨 위 카드만 쓸 수 있습니다.',
  'help.standard':
    '완성 더미에 놓으면 10점, 카드를 공개하거나 버린 더미에서 열로 옮기면 5점입니다. 완성 더미에서 도로 가져오면 15점이 깎입니다.',
  'help.vegas': '한 판에 52달러가 들고, 완성 더미의 카드 한 장마다 5달러를 받습니다.',
  'help.recycle1': '버린 더미를 뒤집으면 100점이 깎입니다.',
  'help.recycle3': '다섯 바퀴째부터는 버린 더미를 뒤집으면 20점이 깎입니다.',
  'help.time': '10초마다 2점이 깎이고, 빨리 이기면 보너스를 받습니다.',
  'help.tip1': '뒷면 카드가 가장 많은 열부터 먼저 공개하세요.',
  'help.tip2': '놓을 킹이 있을 때만 열을 비우세요.',
  'help.tip3': '중간 숫자 카드는 서둘러 완성 더미로 보내지 마세요. 다른 카드를 쌓는 데 필요할 수 있습니다.',
  'help.biggest': '그 열은 비우는 데 가장 오래 걸립니다.',
  'help.twins': '색과 숫자가 같은 두 카드를 옮길 수 있다면 뒷면 카드가 공개되는 쪽을 고르세요.',
  'help.rush': '에이스와 2는 바로 올려도 되지만, 나머지는 서두르지 마세요.',
  'help.kings': '기다리는 퀸에 맞춰 킹을 고르세요. 빨간 킹에는 검은 퀸을 놓습니다.',
  'help.look': '덱 순환에 제한이나 감점이 없다면 먼저 덱을 훑어보고 어떤 카드가 나올지 알아 두세요.',
  'help.tableFirst':
    '덱보다 테이블의 카드를 먼저 쓰세요. 덱의 카드는 써도 열의 뒷면 카드가 공개되지 않습니다.',
  'help.explore': '실행 취소로 탐색해 보세요. 한 수를 두고 어떤 카드가 나오는지 본 뒤 되돌리면 됩니다.',
  'help.shift': '3장씩 뽑을 때는 한 장을 쓸 때마다 뒤의 카드가 당겨져 다음 바퀴에 새 카드가 나옵니다.',
};
