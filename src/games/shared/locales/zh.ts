// Chinese in simplified characters, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': '最近几局消除的牌数',
  'pile.place': '第{row}行第{number}张',
  'say.free': '可用的牌：{cards}。',
  'say.freed': '{cards}可用了。',
  'refusal.covered': '这张牌还被压着。',
  'key.arrows': '转到其他可用的牌',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card}移到废牌堆。',
  'say.streak': '连续出牌：{count}张。',
  'refusal.not-neighbours': '大一点或小一点的牌才能放到废牌堆。',
  'refusal.stock-empty': '牌库空了。',

  'hint.streak': '接着可以出{card}。',
  'hint.uncover': '这一步能让另一张牌可用。',
  'hint.play': '这样又少一张牌。',
  'hint.draw': '请翻牌：没有能接的牌。',
  'hint.hold': '请翻牌。有牌能接，但留到后面更好。',

  'help.stock': '无牌可接时，点按牌库翻牌。牌库只能翻一轮。',
  'tip.streak': '出牌前先找最长的连牌。点数可以随意升降。',
  'tip.twins': '两张牌点数相同时，选能露出更多牌的那张。',
  'tip.count': '记住出过的点数：每张牌都要接在相邻点数上。',
  'key.enter': '移到废牌堆',
};
