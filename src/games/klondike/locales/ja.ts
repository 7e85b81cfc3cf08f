// Japanese, model-translated.
import type { OwnTexts } from './texts.js';

export const ja: OwnTexts = {
  game: 'ソリティア（クロンダイク）',

  'refusal.one-at-a-time': '組札には1枚ずつしか置けません。',
  'refusal.needs-king': '空の列に置けるのはキングだけです。',
  'refusal.column-order': 'カードは、色違いで1つ大きい数のカードの上に置きます。',
  'refusal.foundation-order': '組札はエースから順に重ねます。',

  'hint.reveal': '裏向きのカードを表にできます。',
  'hint.reveal-biggest': '裏向きのカードが最も多い列を崩せます。',
  'hint.foundation': 'このカードは組札に置けます。',
  'hint.empty-column': 'キングのために列を空けられます。',
  'hint.king': '空いた列にキングを置けます。',
  'hint.build': '捨て札のカードを場に出せます。',
  'hint.keep': 'ほかのカードを重ねられるよう、このカードは列に残しましょう。',
  'hint.free-card': '{card}を動かす準備になります。',
  'hint.bring-back': 'このカードを戻して、上にカードを重ねましょう。',
  'hint.draw-for': '{card}が出るまで山札をめくりましょう。',
  'hint.recycle-for': '{card}を出すため、捨て札を山札に戻しましょう。',
  'hint.draw': '山札をめくって中身を確かめましょう。',

  autoMove: '自動移動',
  'autoMove.finish': '仕上げのみ',
  'autoMove.off': 'オフ',
  'autoMove.aces': 'エース',
  'autoMove.safe': '安全なカード',
  draw: 'めくる枚数',
  scoring: '得点方式',
  'scoring.standard': '標準',
  'scoring.vegas': 'ベガス',
  'scoring.time-and-moves': '時間と手数',
  'scoring.none': 'なし',
  passes: '山札の周回数',
  'passes.usual': '標準',
  'passes.unlimited': '無制限',

  'share.invite': 'このクロンダイク、クリアできますか？',
  'share.result': 'このクロンダイクを{time}、{count}手でクリアしました。この記録を超えられますか？',

  'help.goal': 'すべてのカードを、マークごとにエースからキングの順で組札に移します。',
  'help.columns':
    '列には赤と黒を交互に、数が小さくなる順に重ねます。カードは上に重なったカードと一緒に動きます。空の列に置けるのはキングだけです。',
  'help.standard':
    '組札に置くと10点、カードを表にするか捨て札から列に出すと5点です。組札から戻すと15点減ります。',
  'help.vegas': '1ゲームに52点かかり、組札のカード1枚につき5点入ります。',
  'help.recycle1': '捨て札を山札に戻すと100点減ります。',
  'help.recycle3': '5周目からは、捨て札を山札に戻すと20点減ります。',
  'help.time': '10秒ごとに2点減り、早くクリアするとボーナスが入ります。',
  'help.tip1': '枚数の多い列から、裏向きのカードを優先して表にしましょう。',
  'help.tip2': '列を空けるのは、置けるキングがあるときだけにしましょう。',
  'help.tip3': '中くらいの数のカードは急いで組札に移さないこと。重ねる土台として必要になることがあります。',
};
