// Chinese in simplified characters, model-translated.
import { quick } from '../../shared/locales/zh.js';
import type { OwnTexts } from './en.js';

export const zh: OwnTexts = {
  ...quick,
  game: '金字塔纸牌',
  'game.short': '金字塔',
  'pile.removed': '已消除的牌',
  'say.remove': '消除{cards}。',
  'say.removed': '消除了{cards}。',
  'say.stock': '牌库最上面是{card}。',
  'say.cleared': '清空了一行。',
  'refusal.not-thirteen': '两张牌点数之和为13才能配对。只有K可以单独消除。',

  'hint.king': 'K可以单独消除。',
  'hint.pair': '它们的点数之和为13。',
  'hint.free-card': '这一步能让{card}可用。',
  'hint.draw-for': '继续翻牌，找到{card}。',
  'hint.recycle-for': '将废牌堆翻回牌库，找到{card}。',
  'hint.draw': '翻牌看看牌库里有什么。',

  'lesson.pair': '清空金字塔即可获胜。点数之和为13的两张牌可以配对消除：先点按6♣，再点按7♠。',
  'lesson.king': 'K算13点，可以单独消除。点按K♣。',
  'lesson.free': '没被压住的牌就可用。Q算12点，A算1点：把Q♦和A♥配对。',
  'lesson.stock': '牌库的明牌也可用。J算11点：把J♣和2♣配对。',
  'lesson.draw': '没有可配对的牌了。点按背面朝上的牌库，把8♣移到废牌堆。',
  'lesson.waste': '废牌堆最上面的牌仍然可用。把8♣和5♠配对。',

  'share.invite': '你能赢下这局金字塔纸牌吗？',
  'share.result': '我用时{time}、走了{count}步赢下这局金字塔纸牌。你能超过我吗？',
  'goal.cards': '从金字塔中消除{count}张牌。',
  'goal.rank': '消除金字塔中所有的{rank}。',

  'help.goal': '把点数之和为13的可用牌成对消除，清空金字塔。',
  'help.ranks': 'A算1点，J算11点，Q算12点。K算13点，可以单独消除。',
  'help.stock': '牌库和废牌堆的明牌也可用。点按背面朝上的牌库即可翻牌。',
  'help.scoring': '每消除一对牌或一张K得5分。从下往上每清空一行，依次加25、50、75、100、150、250和500分。',
  'tip.kings': '见到K就消除：它只会挡路。',
  'tip.pyramid': '先配对金字塔里的牌，再用牌库。',
  'tip.even': '两边均匀消除，让更多的牌可用。',
  'tip.count': '每个点数只有四张牌能配对。给金字塔高处的牌留一张。',
  'key.piles': '转到牌库或废牌堆',
  'key.enter': '选择要配对的牌，或消除K',
  'key.foundation': '消除K',
};
