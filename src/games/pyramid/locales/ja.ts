// Japanese, model-translated.
import { quick } from '../../shared/locales/ja.js';
import type { OwnTexts } from './en.js';

export const ja: OwnTexts = {
  ...quick,
  game: 'ピラミッドソリティア',
  'game.short': 'ピラミッド',
  'pile.removed': '取り除いたカード',
  'say.remove': '{cards}を取り除きます。',
  'say.removed': '{cards}を取り除きました。',
  'say.stock': '山札の一番上は{card}です。',
  'say.cleared': '1段なくなりました。',
  'refusal.not-thirteen': '合計が13になる2枚がペアです。1枚で取れるのはキングだけです。',

  'hint.king': 'キングは1枚で取れます。',
  'hint.pair': '合計が13になります。',
  'hint.free-card': '{card}が使えるようになります。',
  'hint.draw-for': '{card}が出るまで山札をめくりましょう。',
  'hint.recycle-for': '{card}を出すため、捨て札を山札に戻しましょう。',
  'hint.draw': '山札をめくって中身を確かめましょう。',

  'lesson.pair':
    'ピラミッドをすべて取り除けばクリアです。合計13のペアで取ります。6♣、7♠の順にタップしましょう。',
  'lesson.king': 'キングは13なので1枚で取れます。K♣をタップしましょう。',
  'lesson.free':
    '何も重なっていないカードが使えます。クイーンは12、エースは1です。Q♦とA♥をペアにしましょう。',
  'lesson.stock': '山札の表向きのカードも使えます。ジャックは11です。J♣と2♣をペアにしましょう。',
  'lesson.draw': 'ペアがなくなりました。裏向きの山札をタップして、8♣を捨て札に移しましょう。',
  'lesson.waste': '捨て札の一番上のカードはまだ使えます。8♣と5♠をペアにしましょう。',

  'share.invite': 'このピラミッド、クリアできますか？',
  'share.result': 'このピラミッドを{time}、{count}手でクリアしました。この記録を超えられますか？',
  'goal.cards': 'ピラミッドから{count}枚取り除きましょう。',
  'goal.rank': 'ピラミッドの{rank}をすべて取り除きましょう。',

  'help.goal': '使えるカードから合計13になるペアを取り、ピラミッドをすべて取り除きます。',
  'help.ranks': 'エースは1、ジャックは11、クイーンは12です。キングは13で、1枚で取れます。',
  'help.stock': '山札と捨て札の表向きのカードも使えます。裏向きの山札をタップしてめくります。',
  'help.scoring':
    'ペアやキングを取るごとに5点です。段がなくなると、下から順に25、50、75、100、150、250、500点が加わります。',
  'tip.kings': 'キングは邪魔になるだけなので、すぐ取りましょう。',
  'tip.pyramid': '山札を使う前に、ピラミッドの中でペアを作りましょう。',
  'tip.even': '左右を均等に取ると、使えるカードが増えます。',
  'tip.count': 'どの数にも相手は4枚しかありません。ピラミッドの上のほうのカードに1枚残しましょう。',
  'key.piles': '山札または捨て札へ移動',
  'key.enter': 'ペアの1枚を選ぶ、またはキングを取る',
  'key.foundation': 'キングを取る',
};
