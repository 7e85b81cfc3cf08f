// Japanese, model-translated.
import type { OwnTexts } from './en.js';

export const ja: OwnTexts = {
  game: 'ソリティア（クロンダイク）',
  'game.short': 'クロンダイク',
  'summary.draw': '{count}枚めくり',
  'summary.noScore': 'スコアなし',
  'summary.recycle': '周回減点',
  'summary.time': '時間減点',

  'refusal.one-at-a-time': '組札には1枚ずつしか置けません。',
  'refusal.needs-king': '空の列に置けるのはキングだけです。',
  'refusal.column-order': '列には赤と黒を交互に、大きい順に重ねます。',
  'refusal.foundation-order': '組札は同じマークをエースから順に重ねます。',

  'hint.reveal': '裏向きのカードを表にできます。',
  'hint.reveal-biggest': '裏向きのカードが最も多い列を崩せます。',
  'hint.foundation': 'このカードは組札に置けます。',
  'hint.empty-column': 'キングのために列を空けられます。',
  'hint.king': '空いた列にキングを置けます。',
  'hint.build': 'このカードを場に出すと、上にカードを重ねられます。',
  'hint.keep': 'ほかのカードを重ねられるよう、このカードは列に残しましょう。',
  'hint.free-card': '{card}を動かす準備になります。',
  'hint.bring-back': 'このカードを戻して、上にカードを重ねましょう。',
  'hint.draw-for': '{card}が出るまで山札をめくりましょう。',
  'hint.recycle-for': '{card}を出すため、捨て札を山札に戻しましょう。',
  'hint.draw': '山札をめくって中身を確かめましょう。',

  'advice.reveal': '{moved}を動かして、裏向きのカードを表にしましょう。',
  'advice.reveal-biggest': '{moved}を動かして、最も枚数の多い列のカードを表にしましょう。',
  'advice.foundation': '{moved}を組札に置きましょう。',
  'advice.empty-column': '{moved}を動かして、キングのために列を空けましょう。',
  'advice.king': '{moved}を空の列に移しましょう。',
  'advice.build': '{moved}を場に出して、上にカードを重ねましょう。',
  'advice.keep': '{moved}はひとまず列に置いて、上にカードを重ねましょう。',
  'advice.free-card': '{moved}を動かして、{card}を動かせるようにしましょう。',
  'advice.bring-back': '{moved}を組札から戻して、上にカードを重ねましょう。',
  'advice.draw-for': '{card}が出るまで山札をめくりましょう。',
  'advice.recycle-for': '{card}を出すため、捨て札を山札に戻しましょう。',

  'lesson.ace':
    'すべてのカードを4つの組札に移せばクリアです。組札はエースから始まります。A♠をタップしましょう。',
  'lesson.two': '裏向きのカードが表になりました。組札は同じマークを小さい順に重ねるので、次は2♠です。',
  'lesson.build':
    '列には赤と黒を交互に、大きい順に重ねます。黒の8♣をタップするか、赤の9♥へドラッグしましょう。',
  'lesson.twins': '赤の7はどちらも8♣に置けます。下に裏向きのカードが多い7♦を動かしましょう。',
  'lesson.run': '並んだカードはまとめて動かせます。9♥を上のカードごと10♠に移しましょう。',
  'lesson.king': '空の列に置けるのはキングだけです。K♣を移して、赤のクイーンの置き場所を作りましょう。',
  'lesson.queen': 'Q♦の置き場所ができました。動かすと、もう1枚表になります。',
  'lesson.draw': '場に動かせるカードがなくなりました。山札をタップして1枚めくりましょう。',
  'lesson.waste': '捨て札の一番上のカードは使えます。J♠はQ♦に置けます。',
  'lesson.uncover': 'これで10♦を置けます。裏向きのカードを表にしていくことがクリアへの近道です。',
  'lesson.again':
    'もう一度めくりましょう。山札がなくなったら、その場所をタップすると捨て札が山札に戻ります。',
  'lesson.home':
    'エースと2はすぐ組札に置きましょう。それより大きいカードは、列に残すほうが役立つこともよくあります。',

  draw: 'めくる枚数',
  scoring: '得点方式',
  'scoring.standard': '標準',
  'scoring.vegas': 'ベガス',
  'scoring.time-and-moves': '時間と手数',
  'scoring.none': 'なし',
  'passes.usual': '標準',
  penalties: '減点',
  'penalties.none': 'なし',
  'penalties.time': '時間',
  'penalties.recycle': '周回',
  'penalties.recycle-time': '時間と周回',
  cumulative: '収支を次の配札に持ち越す',

  'share.invite': 'このクロンダイク、クリアできますか？',
  'share.result': 'このクロンダイクを{time}、{count}手でクリアしました。この記録を超えられますか？',

  'help.goal': 'すべてのカードを、マークごとにエースからキングの順で組札に移します。',
  'help.columns':
    '列には赤と黒を交互に、数が小さくなる順に重ねます。並んだカードはまとめて動かせます。空の列に置けるのはキングだけです。',
  'help.stock1': '山札をタップすると1枚めくれます。捨て札の一番上のカードを使えます。',
  'help.stock3': '山札をタップすると3枚めくれます。使えるのは捨て札の一番上のカードだけです。',
  'help.standard':
    '組札に置くと10点、カードを表にするか捨て札から列に出すと5点です。組札から戻すと15点減ります。',
  'help.vegas': '1ゲームに52ドルかかり、組札のカード1枚につき5ドル入ります。',
  'help.recycle1': '捨て札を山札に戻すと100点減ります。',
  'help.recycle3': '5周目からは、捨て札を山札に戻すと20点減ります。',
  'help.time': '10秒ごとに2点減り、早くクリアするとボーナスが入ります。',
  'help.tip1': '枚数の多い列から、裏向きのカードを優先して表にしましょう。',
  'help.tip2': '列を空けるのは、置けるキングがあるときだけにしましょう。',
  'help.tip3': '中くらいの数のカードは急いで組札に移さないこと。重ねる土台として必要になることがあります。',
  'help.biggest': 'その列は、空けるのに一番時間がかかります。',
  'help.twins': '同じ色と数のカードが2枚動かせるときは、裏向きのカードを表にできるほうを選びましょう。',
  'help.rush': 'エースと2はすぐ組札に置いてかまいませんが、ほかのカードは急がないようにしましょう。',
  'help.kings': 'キングは、待っているクイーンに合わせて選びましょう。赤のキングには黒のクイーンを置けます。',
  'help.look': '周回に制限も減点もないときは、まず山札を一巡して中身を確かめましょう。',
  'help.tableFirst':
    '山札より場のカードを先に動かしましょう。山札のカードを使っても、場の裏向きのカードは減りません。',
  'help.explore': '「戻す」で探りましょう。試しに動かし、何が出るか見てから戻せます。',
  'help.shift': '3枚めくりでは、1枚使うたびに後ろのカードがずれるので、次の周では別のカードが出ます。',
};
