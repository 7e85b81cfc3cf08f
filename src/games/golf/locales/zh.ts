// Chinese in simplified characters, model-translated.
import { sequence } from '../../shared/locales/zh.js';
import type { OwnTexts } from './en.js';

export const zh: OwnTexts = {
  ...sequence,
  game: '高尔夫纸牌',
  'game.short': '高尔夫',
  'summary.wrap': 'K与A相接',
  wrap: 'K和A首尾相接',
  'wrap.true': '是',
  'wrap.false': '否',
  'say.cleared': '这一列清空了。',
  'refusal.no-wrap': '本局中K和A不能相接。',

  'lesson.up': '清空各列即可获胜。点按10♠：它比废牌堆的9♣大一点。',
  'lesson.down': '小一点的牌也能接，花色不限。每列只有最后一张牌可用：点按9♥。',
  'lesson.choice': '10♣和8♠都能接。选8♠，因为它下面的牌能接着出。',
  'lesson.streak': '现在7♥能接了。翻牌前，尽量多出牌。',
  'lesson.draw': '没有牌能接在7♥上。点按牌库翻牌。牌库只能翻一轮。',
  'lesson.king': '这里K和A不能相接，所以K只能接在Q上。现在打出K♥。',

  'share.invite': '你能赢下这局高尔夫纸牌吗？',
  'share.result': '我用时{time}、走了{count}步赢下这局高尔夫纸牌。你能超过我吗？',

  'help.goal': '清空七列牌。每列只有最后一张牌可用。',
  'help.play': '点按比废牌堆最上面的牌大一点或小一点的可用牌，花色不限。',
  'help.wrap': 'K和A也能相接。',
  'help.scoring': '得分是各列剩余的牌数；获胜时，牌库每剩一张牌记负一分。分数越低越好。',
  'tip.ends': 'K只能接在Q上，A只能接在2上。把Q和2留给它们。',
  'tip.even': '让各列保持均匀，这样总有七张牌可选。',
};
