// Chinese in simplified characters, model-translated.
import type { OwnTexts } from './en.js';

export const zh: OwnTexts = {
  game: '空当接龙',
  // UNTRANSLATED
  'game.short': 'FreeCell',
  // UNTRANSLATED
  'summary.cells': { one: '{count} cell', other: '{count} cells' },
  cells: '空当',
  stockSide: '空当',
  stockRow: '空当和基础堆位置',
  'pile.cell': '第{number}个空当',
  'say.cell': '{card}移到第{number}个空当。',
  'say.bared': '{card}可用了。',
  'say.emptied': '第{number}列空了。',
  'say.cells': '可用空当：{count}个。',
  'refusal.not-a-run': '红黑交替、从大到小的牌才能一起移动。',
  'refusal.too-long':
    '现在只能移{count}张牌过去，不能移{length}张：上限是可用空当数（{cells}）加一，每有一个其他空列（{columns}）再翻一倍。',
  'refusal.one-at-a-time': '空当和基础堆一次只能放一张牌。',
  'refusal.cell-full': '一个空当只能放一张牌。',
  'refusal.cell-to-cell': '这张牌已经在空当里了。',
  'refusal.stays-home': '基础堆的牌不能取回。',
  'refusal.column-order': '牌只能放在大一点且颜色不同的牌上。',
  'refusal.foundation-order': '基础堆要从A开始按顺序叠放。',

  'hint.foundation': '离获胜又近了一张牌。',
  'hint.make-way': '这一步能为{card}让路。',
  'hint.empty-column': '这一步能腾出一列，以便移动更长的序列。',
  'hint.free-cell': '这一步能腾出一个空当。',
  'hint.build': '这一步能把牌理顺。',

  'lesson.ace': '把所有牌移到四个基础堆即可获胜。每堆都从A开始：请点按A♠。',
  'lesson.two': '基础堆按同一花色从小到大叠放，所以下一张是2♠。',
  'lesson.build': '各列按红黑交替、从大到小叠放。点按黑色的8♣，或把它拖到红色的9♥上。',
  'lesson.cell': 'K♦挡住了7♦。把它移到空当，空当可以放任意一张牌。',
  'lesson.freed': '现在7♦可用了，能接在8♣上。',
  'lesson.run': '有三个空当时，一次最多能移四张牌。把6♠连同上面的牌移到7♦上。',
  'lesson.column': '任何牌都能放到空列。把K♦移过去，空当就又腾出来了。',
  'lesson.dig': '尽早挖出A。Q♠压着一张A，而它能接在K♦上。',
  'lesson.home': '把A♥移到基础堆。尽量留出空当和空列，这样能移动更长的序列。',

  'share.invite': '你能赢下这局空当接龙吗？',
  'share.result': '我用时{time}、走了{count}步赢下这局空当接龙。你能超过我吗？',

  'help.goal': '把所有牌按花色从A到K移到基础堆。基础堆的牌不能取回。',
  'help.columns': '各列按红黑交替、从大到小叠放。任何牌都能放到空列。',
  'help.cells': '空当可以暂存任意一张牌，直到有地方放它。',
  'help.runs': '一次能移动的牌数最多为可用空当数加一。每有一个其他空列，上限翻一倍。',
  'help.scoring': '本游戏不计分：争取最少步数或最短用时。',
  'tip.plan': '所有牌都是明牌，先想好再走。有四个空当时，几乎每局都能赢。',
  'tip.aces': '先挖出A和2，尤其是压得深的。',
  'tip.cells': '占用空当前，先想好这张牌怎么出来。',
  'tip.columns': '空列比空当更宝贵。用大牌或长序列来填。',
  'tip.even': '让各基础堆齐头并进：过早收走的牌就不能再接别的牌了。',
  'key.piles': '转到某一列或空当',
  'key.cell': '移到空当',
};
