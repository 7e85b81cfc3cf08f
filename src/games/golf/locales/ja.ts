// Japanese, model-translated.
import { sequence } from '../../shared/locales/ja.js';
import type { OwnTexts } from './en.js';

export const ja: OwnTexts = {
  ...sequence,
  game: 'ゴルフソリティア',
  // UNTRANSLATED
  'game.short': 'Golf',
  // UNTRANSLATED
  'summary.wrap': 'Wraparound',
  wrap: 'キングとエースをつなげる',
  'wrap.true': 'はい',
  'wrap.false': 'いいえ',
  'say.cleared': '列が空になりました。',
  'refusal.no-wrap': 'このゲームではキングとエースはつながりません。',

  'lesson.up': 'すべての列を空にすればクリアです。捨て札の9♣より1つ大きい10♠をタップしましょう。',
  'lesson.down':
    '1つ小さい数も、マークに関係なく出せます。使えるのは各列の最後のカードだけです。9♥をタップしましょう。',
  'lesson.choice': '10♣も8♠も出せます。次に出せるカードが下にある8♠を選びましょう。',
  'lesson.streak': '今度は7♥を出せます。めくる前に、できるだけ多く出しましょう。',
  'lesson.draw': '7♥に出せるカードがありません。山札をタップしてめくりましょう。山札は1周だけです。',
  'lesson.king':
    'ここではキングとエースがつながらないので、キングはクイーンの上にしか出せません。今K♥を出しましょう。',

  'share.invite': 'このゴルフ、クリアできますか？',
  'share.result': 'このゴルフを{time}、{count}手でクリアしました。この記録を超えられますか？',

  'help.goal': '7つの列をすべて空にします。使えるのは各列の最後のカードだけです。',
  'help.play': '捨て札の一番上より数が1つ大きいか小さい、使えるカードをタップします。マークは問いません。',
  'help.wrap': 'キングとエースもつながります。',
  'help.scoring':
    '列に残った枚数がスコアです。クリアすると、山札の残り枚数がマイナスのスコアになります。低いほど好成績です。',
  'tip.ends': 'キングはクイーンの上、エースは2の上にしか出せません。クイーンと2を残しておきましょう。',
  'tip.even': '列を均等に減らして、7枚から選べるようにしましょう。',
};
