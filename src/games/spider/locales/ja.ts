// Japanese, model-translated.
import type { OwnTexts } from './en.js';

export const ja: OwnTexts = {
  game: 'スパイダーソリティア',
  'game.short': 'スパイダー',
  'summary.suits': '{count}スート',
  suits: 'スートの数',
  stockRow: '山札と完成した並びの位置',
  'stats.chart': '最近のゲームで完成した並びの数',
  'pile.run': '完成した並び{number}',
  'say.deal': '各列に1枚ずつ配ります。',
  'say.row': '{cards}を配りました。',
  'say.deals': 'あと{count}回配れます。',
  'say.bared': '{card}が使えるようになりました。',
  'say.emptied': '{number}列目が空きました。',
  'say.finished': '並びが1組完成しました。',
  'say.runs': '8組中{count}組が完成しています。',
  'refusal.not-a-run': 'まとめて動かせるのは、同じマークで大きい順に続くカードだけです。',
  'refusal.column-order': 'カードは、マークに関係なく1つ大きい数のカードの上に置きます。',
  'refusal.stock-empty': '山札は空です。',
  'refusal.empty-column': '空の列があると配れません。先にすべての列にカードを置いてください。',

  'hint.complete': '並びが1組完成します。',
  'hint.reveal': '裏向きのカードを表にできます。',
  'hint.join': '同じマークの並びが長くなります。',
  'hint.empty-column': '列を空けられます。',
  'hint.make-way': '{card}を動かす準備になります。',
  'hint.build': 'カードを順番に並べられます。',
  'hint.fill': '空の列が埋まり、配れるようになります。',
  'hint.deal': '新しいカードを配りましょう。',

  'lesson.build':
    'カードは、マークに関係なく1つ大きい数のカードの上に置きます。5♥をタップするか、6♠へドラッグしましょう。',
  'lesson.suit': '裏向きのカードが表になりました。同じマークで重ねるのが一番です。4♥を5♥に置きましょう。',
  'lesson.uncover': '裏向きのカードを表にしていくことがクリアへの近道です。Q♠をK♠に移しましょう。',
  'lesson.run': '一緒に動くのは同じマークだけです。5♥と4♥を6♥に移しましょう。6♠は残ります。',
  'lesson.longer': 'これでハート3枚が一緒に動きます。6♥をまとめて7♥に移しましょう。',
  'lesson.empty': 'J♠はこの列の最後の1枚です。Q♠に移して列を空けましょう。',
  'lesson.fill': '空の列にはどのカードでも置けます。K♥を移して、下のカードを表にしましょう。',
  'lesson.deal': '有効な手がなくなりました。山札をタップして各列に1枚ずつ配りましょう。',
  'lesson.goal': '9♠を10♠に置きましょう。同じマークでキングからエースまで並ぶと場から消え、8組でクリアです。',

  'share.invite': 'このスパイダー、クリアできますか？',
  'share.result': 'このスパイダーを{time}、{count}手でクリアしました。この記録を超えられますか？',
  // UNTRANSLATED
  'goal.cards': {
    one: 'Clear {count} card by completing a run.',
    other: 'Clear {count} cards by completing runs.',
  },
  // UNTRANSLATED
  'goal.rank': 'Clear every {rank} by completing runs.',

  'help.goal': '同じマークでキングからエースまで並べると場から消えます。8組でクリアです。',
  'help.columns':
    'カードは、マークに関係なく1つ大きい数のカードの上に置きます。空の列にはどのカードでも置けます。',
  'help.runs': '同じマークで大きい順に続くカードは一緒に動きます。動かせないカードは暗く表示されます。',
  'help.stock': '山札をタップすると各列に1枚ずつ配ります。空の列があると配れません。',
  'help.scoring': '500点から始まります。1手ごとに1点減り、並びが1組完成するごとに100点入ります。',
  'tip.reveal': '裏向きのカードは早めに表にしましょう。短い列が優先です。',
  'tip.column': '空の列は一番の武器です。埋めてしまう前に、カードの整理に使いましょう。',
  'tip.suit': 'なるべく同じマークで重ね、マークの混ざる列は少なくしましょう。',
  'tip.high': '大きい数のカードから重ねましょう。エースの上には何も置けません。',
  'tip.deal': '配る前に整理しましょう。新しいカードがすべての列に重なります。',
  'key.piles': '列へ移動',
  'key.draw': '配る',
};
