// Korean, model-translated.
import type { OwnTexts } from './en.js';

export const ko: OwnTexts = {
  game: '프리셀',
  'game.short': '프리셀',
  'summary.cells': '셀 {count}개',
  cells: '프리셀',
  stockSide: '프리셀',
  stockRow: '셀과 완성 더미 위치',
  'pile.cell': '{number}번 셀',
  'say.cell': '{card}, {number}번 셀로 이동.',
  'say.bared': '이제 쓸 수 있는 카드: {card}.',
  'say.emptied': '{number}번 열이 비었습니다.',
  'say.cells': '빈 셀: {count}개.',
  'refusal.not-a-run': '색이 번갈아 내림차순으로 이어진 카드만 함께 옮길 수 있습니다.',
  'refusal.too-long':
    '그곳에는 {length}장이 아니라 {count}장까지만 옮길 수 있습니다. 빈 셀: {cells}개. 다른 빈 열: {columns}개.',
  'refusal.one-at-a-time': '셀과 완성 더미에는 한 번에 한 장만 놓을 수 있습니다.',
  'refusal.cell-full': '셀에는 한 장만 들어갑니다.',
  'refusal.cell-to-cell': '이 카드는 이미 셀에 있습니다.',
  'refusal.stays-home': '완성 더미의 카드는 다시 가져올 수 없습니다.',
  'refusal.column-order': '열에는 색을 번갈아 내림차순으로 쌓으세요.',
  'refusal.foundation-order': '완성 더미는 같은 무늬로 에이스부터 차례로 쌓으세요.',

  'hint.foundation': '승리에 한 장 더 가까워집니다.',
  'hint.make-way': '{card} 카드의 길을 열어 줍니다.',
  'hint.empty-column': '열을 비워 더 긴 묶음을 옮길 수 있습니다.',
  'hint.free-cell': '셀을 비울 수 있습니다.',
  'hint.build': '카드를 순서대로 정리합니다.',

  'lesson.ace':
    '모든 카드를 네 개의 완성 더미로 옮기면 이깁니다. 각 더미는 에이스로 시작합니다. A♠ 카드를 탭하세요.',
  'lesson.two': '완성 더미는 같은 무늬를 오름차순으로 쌓으므로 다음은 2♠ 카드입니다.',
  'lesson.build':
    '열에는 빨강과 검정을 번갈아 내림차순으로 쌓습니다. 검은 8♣ 카드를 탭하거나 빨간 9♥ 위로 드래그하세요.',
  'lesson.cell': 'K♦ 카드가 7♦ 카드를 막고 있습니다. 아무 카드나 한 장 둘 수 있는 빈 셀로 옮기세요.',
  'lesson.freed': '이제 7♦ 카드를 8♣ 위에 놓을 수 있습니다.',
  'lesson.run':
    '빈 셀이 셋이면 네 장까지 함께 옮길 수 있습니다. 6♠ 카드를 위의 카드와 함께 7♦ 위로 옮기세요.',
  'lesson.column': '빈 열에는 아무 카드나 놓을 수 있습니다. K♦ 카드를 그리로 옮기면 셀이 다시 빕니다.',
  'lesson.dig': '에이스는 일찍 꺼내세요. 에이스를 덮은 Q♠ 카드는 K♦ 위에 놓을 수 있습니다.',
  'lesson.home': 'A♥ 카드를 완성 더미로 옮기세요. 셀과 열을 되도록 비워 두면 더 긴 묶음을 옮길 수 있습니다.',

  'share.invite': '이 프리셀 판을 이길 수 있나요?',
  'share.result': '이 프리셀 판을 {time}, {count}수 만에 이겼어요. 이 기록을 깰 수 있나요?',

  'help.goal':
    '모든 카드를 무늬별로 에이스부터 킹까지 완성 더미로 옮기세요. 완성 더미의 카드는 다시 가져올 수 없습니다.',
  'help.columns': '열에는 색을 번갈아 내림차순으로 쌓습니다. 빈 열에는 아무 카드나 놓을 수 있습니다.',
  'help.cells': '빈 셀에는 자리가 날 때까지 아무 카드나 한 장 둘 수 있습니다.',
  'help.runs':
    '빈 셀 수보다 한 장 많은 묶음까지 함께 옮길 수 있습니다. 옮겨 갈 열을 뺀 빈 열 하나마다 두 배가 됩니다.',
  'help.scoring': '점수는 없습니다. 가장 적은 수나 가장 빠른 시간에 도전하세요.',
  'tip.plan': '모든 카드가 보이니 먼저 계획하세요. 셀이 넷이면 거의 모든 판을 이길 수 있습니다.',
  'tip.aces': '에이스와 2부터 꺼내세요. 깊이 묻힌 것이 우선입니다.',
  'tip.cells': '셀을 채우기 전에 그 카드를 어떻게 꺼낼지 생각하세요.',
  'tip.columns': '빈 열은 셀보다 귀합니다. 높은 카드나 긴 묶음으로 채우세요.',
  'tip.even': '완성 더미는 고르게 쌓으세요. 일찍 올린 카드는 열에서 다른 카드를 받칠 수 없습니다.',
  'key.piles': '열 또는 셀로 이동',
  'key.cell': '빈 셀에 놓기',
};
