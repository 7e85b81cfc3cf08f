// Japanese, model-translated.
import { sequence } from '../../shared/locales/ja.js';
import type { OwnTexts } from './en.js';

export const ja: OwnTexts = {
  ...sequence,
  game: 'トライピークスソリティア',
  // UNTRANSLATED
  'game.short': 'TriPeaks',
  'say.cleared': '山が1つなくなりました。',

  'lesson.up': '3つの山をすべて取り除けばクリアです。捨て札の6♣より1つ大きい7♣をタップしましょう。',
  'lesson.down':
    '1つ小さい数も、マークに関係なく出せます。6♠をタップしましょう。続けて出すほど1枚の得点が上がります。',
  'lesson.choice':
    'どちらの5も出せます。5♥を選びましょう。裏向きのカードは、重なるカードがなくなると表になります。',
  'lesson.draw': '5♥に出せるカードがありません。山札をタップしてめくりましょう。山札は1周だけです。',
  'lesson.king': 'キングとエースはつながるので、K♣はA♦に出せます。',
  'lesson.ace': 'さらにA♥をK♣に出せます。次にめくる前に、できるだけ多く出しましょう。',

  'share.invite': 'このトライピークス、クリアできますか？',
  'share.result': 'このトライピークスを{time}、{count}手でクリアしました。この記録を超えられますか？',

  'help.goal': '3つの山をすべて取り除きます。カードは、重なるカードがなくなると表になります。',
  'help.play':
    '捨て札の一番上より数が1つ大きいか小さいカードをタップします。マークは問いません。キングとエースはつながります。',
  'help.scoring':
    '山札をめくるまで、続けて出すごとに100、300、500点と得点が上がります。3つの山を取り除くと、順に500、1000、5000点が加わります。',
  'tip.peaks': '3つの山を並行して崩しましょう。使えるカードが多いほど長く続きます。',
  'key.piles': '捨て札へ移動',
};
