// Japanese, model-translated.
import type { OwnTexts } from './en.js';

export const ja: OwnTexts = {
  game: 'フリーセル',
  'game.short': 'フリーセル',
  'summary.cells': 'セル{count}個',
  cells: 'フリーセル',
  stockSide: 'フリーセル',
  stockRow: 'セルと組札の位置',
  'pile.cell': 'フリーセル{number}',
  'say.cell': '{card}をフリーセル{number}へ。',
  'say.bared': '{card}が使えるようになりました。',
  'say.emptied': '{number}列目が空きました。',
  'say.cells': '空きセルは{count}個です。',
  'refusal.not-a-run': 'まとめて動かせるのは、赤と黒が交互で大きい順に続くカードだけです。',
  'refusal.too-long':
    'そこへ動かせるのは{count}枚までです（{length}枚は不可）。空きセル：{cells}、ほかの空の列：{columns}。',
  'refusal.one-at-a-time': 'セルと組札には1枚ずつしか置けません。',
  'refusal.cell-full': 'セルに置けるのは1枚だけです。',
  'refusal.cell-to-cell': 'このカードはすでにセルにあります。',
  'refusal.stays-home': '組札のカードは戻せません。',
  'refusal.column-order': '列には赤と黒を交互に、大きい順に重ねます。',
  'refusal.foundation-order': '組札は同じマークをエースから順に重ねます。',

  'hint.foundation': 'クリアに1枚近づきます。',
  'hint.make-way': '{card}を動かす準備になります。',
  'hint.empty-column': '列が空き、より長い並びを動かせます。',
  'hint.free-cell': 'セルを空けられます。',
  'hint.build': 'カードを順番に並べられます。',

  'lesson.ace':
    'すべてのカードを4つの組札に移せばクリアです。組札はエースから始まります。A♠をタップしましょう。',
  'lesson.two': '組札は同じマークを小さい順に重ねるので、次は2♠です。',
  'lesson.build':
    '列には赤と黒を交互に、大きい順に重ねます。黒の8♣をタップするか、赤の9♥へドラッグしましょう。',
  'lesson.cell': 'K♦が7♦をふさいでいます。どのカードでも1枚置けるフリーセルに移しましょう。',
  'lesson.freed': 'これで7♦が使えます。8♣に置けます。',
  'lesson.run': '空きセルが3つあれば、4枚までまとめて動かせます。6♠をまとめて7♦に移しましょう。',
  'lesson.column': '空の列にはどのカードでも置けます。K♦を移すと、セルがまた空きます。',
  'lesson.dig': 'エースは早めに掘り出しましょう。エースをふさいでいるQ♠は、K♦に置けます。',
  'lesson.home': 'A♥を組札へ移しましょう。セルと列をなるべく空けておくと、長い並びを動かせます。',

  'share.invite': 'このフリーセル、クリアできますか？',
  'share.result': 'このフリーセルを{time}、{count}手でクリアしました。この記録を超えられますか？',

  'help.goal':
    'すべてのカードを、マークごとにエースからキングの順で組札に移します。組札のカードは戻せません。',
  'help.columns': '列には赤と黒を交互に、数が小さくなる順に重ねます。空の列にはどのカードでも置けます。',
  'help.cells': 'フリーセルには、置き場所ができるまで、どのカードでも1枚置けます。',
  'help.runs':
    'まとめて動かせるのは、空きセルの数より1枚多い枚数までです。移動先以外の空の列1つごとに2倍になります。',
  'help.scoring': 'スコアはありません。最少手数や最短タイムを目指しましょう。',
  'tip.plan':
    'カードはすべて見えているので、先を読んで動かしましょう。セルが4つなら、ほぼ必ずクリアできます。',
  'tip.aces': 'エースと2を先に掘り出しましょう。深く埋もれたものが優先です。',
  'tip.cells': 'セルに置く前に、そのカードの出し方を考えましょう。',
  'tip.columns': '空の列はセルより貴重です。大きい数のカードや長い並びを置きましょう。',
  'tip.even': '組札は均等に進めましょう。早く移したカードには、列でほかのカードを重ねられません。',
  'key.piles': '列またはフリーセルへ移動',
  'key.cell': 'フリーセルへ動かす',
};
