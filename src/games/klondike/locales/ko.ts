// Korean, model-translated.
import type { OwnTexts } from './texts.js';

export const ko: OwnTexts = {
  game: '클론다이크 솔리테어',

  'refusal.one-at-a-time': '완성 더미에는 한 번에 한 장만 놓을 수 있습니다.',
  'refusal.needs-king': '빈 열에는 킹만 놓을 수 있습니다.',
  'refusal.column-order': '카드는 색이 다르고 숫자가 하나 큰 카드 위에 놓습니다.',
  'refusal.foundation-order': '완성 더미는 에이스부터 순서대로 쌓습니다.',

  'hint.reveal': '뒷면 카드를 공개할 수 있습니다.',
  'hint.reveal-biggest': '뒷면 카드가 가장 많은 열을 줄일 수 있습니다.',
  'hint.foundation': '이 카드는 완성 더미에 놓을 수 있습니다.',
  'hint.empty-column': '킹을 놓을 열을 비울 수 있습니다.',
  'hint.king': '빈자리에 킹을 놓을 수 있습니다.',
  'hint.build': '버린 더미의 카드를 꺼내 쓸 수 있습니다.',
  'hint.keep': '다른 카드를 올릴 수 있게 이 카드를 열에 두세요.',
  'hint.free-card': '{card} 카드의 길을 열어 줍니다.',
  'hint.bring-back': '이 카드를 다시 가져와 그 위에 쌓으세요.',
  'hint.draw-for': '{card} 카드가 나올 때까지 뽑으세요.',
  'hint.recycle-for': '{card} 카드를 꺼내려면 버린 더미를 뒤집으세요.',
  'hint.draw': '카드를 뽑아 덱을 살펴보세요.',

  autoMove: '자동 이동',
  'autoMove.finish': '마무리만',
  'autoMove.off': '끄기',
  'autoMove.aces': '에이스',
  'autoMove.safe': '안전한 카드',
  draw: '뽑는 장수',
  scoring: '점수 방식',
  'scoring.standard': '표준',
  'scoring.vegas': '베이거스',
  'scoring.time-and-moves': '시간과 이동',
  'scoring.none': '없음',
  passes: '덱 순환 횟수',
  'passes.usual': '기본',
  'passes.unlimited': '무제한',

  'share.invite': '이 클론다이크 판을 이길 수 있나요?',
  'share.result': '이 클론다이크 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',

  'help.goal': '모든 카드를 무늬별로 에이스부터 킹까지 완성 더미로 옮기세요.',
  'help.columns':
    '열에는 색을 번갈아 내림차순으로 쌓습니다. 카드는 그 위의 카드와 함께 움직입니다. 빈 열에는 킹만 놓을 수 있습니다.',
  'help.standard':
    '완성 더미에 놓으면 10점, 카드를 공개하거나 버린 더미에서 열로 옮기면 5점입니다. 완성 더미에서 도로 가져오면 15점이 깎입니다.',
  'help.vegas': '한 판에 52점이 들고, 완성 더미의 카드 한 장마다 5점을 받습니다.',
  'help.recycle1': '버린 더미를 뒤집으면 100점이 깎입니다.',
  'help.recycle3': '다섯 바퀴째부터는 버린 더미를 뒤집으면 20점이 깎입니다.',
  'help.time': '10초마다 2점이 깎이고, 빨리 이기면 보너스를 받습니다.',
  'help.tip1': '뒷면 카드가 가장 많은 열부터 먼저 공개하세요.',
  'help.tip2': '놓을 킹이 있을 때만 열을 비우세요.',
  'help.tip3': '중간 숫자 카드는 서둘러 완성 더미로 보내지 마세요. 다른 카드를 쌓는 데 필요할 수 있습니다.',
};
