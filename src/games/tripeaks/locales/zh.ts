// Chinese in simplified characters, model-translated.
import { sequence } from '../../shared/locales/zh.js';
import type { OwnTexts } from './en.js';

export const zh: OwnTexts = {
  ...sequence,
  game: '三峰纸牌',
  'game.short': '三峰',
  'say.cleared': '清空了一座山峰。',

  'lesson.up': '清空三座山峰即可获胜。点按7♣：它比废牌堆的6♣大一点。',
  'lesson.down': '小一点的牌也能接，花色不限。点按6♠。连续出牌时，每张的得分都比上一张高。',
  'lesson.choice': '两张5都能接。选5♥：暗牌不再被压住时就会翻开。',
  'lesson.draw': '没有牌能接在5♥上。点按牌库翻牌。牌库只能翻一轮。',
  'lesson.king': 'K和A首尾相接，所以K♣能接在A♦上。',
  'lesson.ace': 'A♥又能接在K♣上。再次翻牌前，尽量多出牌。',

  'share.invite': '你能赢下这局三峰纸牌吗？',
  'share.result': '我用时{time}、走了{count}步赢下这局三峰纸牌。你能超过我吗？',

  'help.goal': '清空三座山峰。牌不再被压住时就会翻开。',
  'help.play': '点按比废牌堆最上面的牌大一点或小一点的牌，花色不限。K和A可以相接。',
  'help.scoring': '连续出牌依次得100、300、500分，以此类推，直到翻牌为止。三座山峰依次加500、1000和5000分。',
  'tip.peaks': '三座山峰一起推进：可用的牌越多，连牌越长。',
  'key.piles': '转到废牌堆',
};
