// Chinese in simplified characters, model-translated.
import type { OwnTexts } from './en.js';

export const zh: OwnTexts = {
  game: '克朗代克纸牌接龙',
  // UNTRANSLATED
  'game.short': 'Klondike',
  // UNTRANSLATED
  'summary.draw': 'Draw {count}',
  // UNTRANSLATED
  'summary.noScore': 'No score',
  // UNTRANSLATED
  'summary.recycle': 'Redeal penalty',
  // UNTRANSLATED
  'summary.time': 'Timed',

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

  'advice.reveal': '移动{moved}，翻开一张暗牌。',
  'advice.reveal-biggest': '移动{moved}，在暗牌最多的一列翻开一张牌。',
  'advice.foundation': '把{moved}放到基础堆。',
  'advice.empty-column': '移动{moved}，为K腾出一列。',
  'advice.king': '把{moved}移到空位，另起一列。',
  'advice.build': '打出{moved}，以便接其他牌。',
  'advice.keep': '先把{moved}放在列中，以便接其他牌。',
  'advice.free-card': '移动{moved}，为{card}让路。',
  'advice.bring-back': '把{moved}从基础堆取回来，以便接其他牌。',
  'advice.draw-for': '继续翻牌，找到{card}。',
  'advice.recycle-for': '将废牌堆翻回牌库，找到{card}。',

  'lesson.ace': '把所有牌移到四个基础堆即可获胜。每堆都从A开始：请点按A♠。',
  'lesson.two': '翻开了一张暗牌。基础堆按同一花色从小到大叠放，所以下一张是2♠。',
  'lesson.build': '各列按红黑交替、从大到小叠放。点按黑色的8♣，或把它拖到红色的9♥上。',
  'lesson.twins': '两张红色的7都能接在8♣上。请移动7♦，因为它压着的暗牌更多。',
  'lesson.run': '移动一张牌时，它上面的牌会一起移动。把9♥连同上面的牌移到10♠上。',
  'lesson.king': '只有K才能放到空列。把K♣移过去：有一张红色的Q正等着它。',
  'lesson.queen': '现在Q♦有地方放了，移动它还能再翻开一张牌。',
  'lesson.draw': '桌面上已无牌可走。点按牌库翻一张牌。',
  'lesson.waste': '废牌堆最上面的牌可以打出。J♠能接在Q♦上。',
  'lesson.uncover': '这样10♦就有地方放了。翻开暗牌是获胜的关键。',
  'lesson.again': '再翻一张。牌库翻完后，点按它的位置即可将废牌堆翻回牌库。',
  'lesson.home': 'A和2应立即放到基础堆。更大的牌留在列中往往更有用。',

  draw: '每次翻牌张数',
  scoring: '计分方式',
  'scoring.standard': '标准',
  'scoring.vegas': '维加斯',
  'scoring.time-and-moves': '时间和步数',
  'scoring.none': '不计分',
  'passes.usual': '默认',
  // UNTRANSLATED
  penalties: 'Penalties',
  // UNTRANSLATED
  'penalties.none': 'None',
  // UNTRANSLATED
  'penalties.time': 'Time',
  // UNTRANSLATED
  'penalties.recycle': 'Redeals',
  // UNTRANSLATED
  'penalties.recycle-time': 'Time and redeals',
  // UNTRANSLATED
  cumulative: 'Carry my balance from deal to deal',

  'share.invite': '你能赢下这局纸牌接龙吗？',
  'share.result': '我用时{time}、走了{count}步赢下这局纸牌接龙。你能超过我吗？',

  'help.goal': '把所有牌按花色从A到K移到基础堆。',
  'help.columns': '各列按红黑交替、从大到小叠放。移动一张牌时，它上面的牌一起移动。只有K才能放到空列。',
  'help.stock1': '点按牌库翻一张牌。废牌堆最上面的牌可以打出。',
  'help.stock3': '点按牌库翻三张牌。只有废牌堆最上面的牌可以打出。',
  'help.standard': '每张牌放到基础堆得10分，翻开暗牌或从废牌堆移到列中得5分。从基础堆取回一张牌扣15分。',
  'help.vegas': '每局花费52分，基础堆中每张牌得5分。',
  'help.recycle1': '将废牌堆翻回牌库扣100分。',
  'help.recycle3': '从第五轮起，将废牌堆翻回牌库扣20分。',
  'help.time': '每十秒扣2分，快速获胜有奖励分。',
  'help.tip1': '优先翻开暗牌，从暗牌最多的一列开始。',
  'help.tip2': '有K可放时再清空一列。',
  'help.tip3': '不要急着把中间点数的牌放到基础堆：可能还要用它们来接牌。',
  'help.biggest': '集中处理暗牌最多的一列：清空它最费时间。',
  'help.twins': '两张同色同点数的牌都能走时，选能翻开暗牌的那张。',
  'help.rush': 'A和2可以立即放到基础堆，其他牌则不必着急。',
  'help.kings': '根据等着的Q来选K：红色的K要接黑色的Q。',
  'help.look': '如果翻牌轮数不限且不扣分，先把牌库看一遍，做到心中有数。',
  'help.tableFirst': '先走桌面上的牌，再用牌库。打出牌库里的牌不会翻开列中的暗牌。',
  'help.explore': '善用“撤销”探路：试走一步，看看翻开什么，再退回来。',
  'help.shift': '每次翻3张时，每取走一张，后面的牌就会前移，下一轮便能翻到新的牌。',
};
