// Chinese in simplified characters, model-translated.
import type { OwnTexts } from './texts.js';

export const zh: OwnTexts = {
  game: '克朗代克纸牌接龙',

  'refusal.one-at-a-time': '基础堆一次只能放一张牌。',
  'refusal.needs-king': '只有K才能放到空列。',
  'refusal.column-order': '牌只能放在大一点且颜色不同的牌上。',
  'refusal.foundation-order': '基础堆要从A开始按顺序叠放。',

  'hint.reveal': '这一步能翻开一张暗牌。',
  'hint.reveal-biggest': '这一步能减少暗牌最多的一列。',
  'hint.foundation': '这张牌可以放到基础堆。',
  'hint.empty-column': '这一步能为K腾出一列。',
  'hint.king': '有一张K可以放到空位。',
  'hint.build': '这一步能用上废牌堆里的一张牌。',
  'hint.keep': '把这张牌留在列中，以便接其他牌。',
  'hint.free-card': '这一步能为{card}让路。',
  'hint.bring-back': '把这张牌取回来，以便接其他牌。',
  'hint.draw-for': '继续翻牌，找到{card}。',
  'hint.recycle-for': '将废牌堆翻回牌库，找到{card}。',
  'hint.draw': '翻牌看看牌库里有什么。',

  autoMove: '自动移牌',
  'autoMove.finish': '仅收尾',
  'autoMove.off': '关闭',
  'autoMove.aces': '仅A',
  'autoMove.safe': '安全的牌',
  draw: '每次翻牌张数',
  scoring: '计分方式',
  'scoring.standard': '标准',
  'scoring.vegas': '维加斯',
  'scoring.time-and-moves': '时间和步数',
  'scoring.none': '不计分',
  passes: '翻牌轮数',
  'passes.usual': '默认',
  'passes.unlimited': '不限',

  'share.invite': '你能赢下这局纸牌接龙吗？',
  'share.result': '我用时{time}、走了{count}步赢下这局纸牌接龙。你能超过我吗？',

  'help.goal': '把所有牌按花色从A到K移到基础堆。',
  'help.columns': '各列按红黑交替、从大到小叠放。移动一张牌时，它上面的牌一起移动。只有K才能放到空列。',
  'help.standard': '每张牌放到基础堆得10分，翻开暗牌或从废牌堆移到列中得5分。从基础堆取回一张牌扣15分。',
  'help.vegas': '每局花费52分，基础堆中每张牌得5分。',
  'help.recycle1': '将废牌堆翻回牌库扣100分。',
  'help.recycle3': '从第五轮起，将废牌堆翻回牌库扣20分。',
  'help.time': '每十秒扣2分，快速获胜有奖励分。',
  'help.tip1': '优先翻开暗牌，从暗牌最多的一列开始。',
  'help.tip2': '有K可放时再清空一列。',
  'help.tip3': '不要急着把中间点数的牌放到基础堆：可能还要用它们来接牌。',
};
