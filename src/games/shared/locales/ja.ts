// Japanese, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': '最近のゲームで取り除いた枚数',
  'pile.place': '{row}段目の{number}枚目',
  'say.free': '使えるカード：{cards}。',
  'say.freed': '{cards}が使えるようになりました。',
  'refusal.covered': 'このカードにはまだ別のカードが重なっています。',
  'key.arrows': '別の使えるカードへ移動',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card}を捨て札へ。',
  'say.streak': '連続{count}枚。',
  'refusal.not-neighbours': '捨て札に置けるのは、数が1つ大きいか小さいカードです。',
  'refusal.stock-empty': '山札は空です。',

  'hint.streak': '次に{card}を出せます。',
  'hint.uncover': '別のカードが使えるようになります。',
  'hint.play': '残りのカードが1枚減ります。',
  'hint.draw': '出せるカードがないので、山札をめくりましょう。',
  'hint.hold': '山札をめくりましょう。出せるカードはありますが、後で使うほうが得です。',

  'help.stock': '出せるカードがないときは、山札をタップしてめくります。山札は1周だけです。',
  'tip.streak': '出す前に、一番長く続く順番を探しましょう。数は何度上下してもかまいません。',
  'tip.twins': '同じ数のカードが2枚あるときは、使えるカードが増えるほうを選びましょう。',
  'tip.count': '出た数を覚えておきましょう。カードを出すには隣の数が必要です。',
  'key.enter': '捨て札へ動かす',
};
