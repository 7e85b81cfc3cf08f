// Portuguese as written in Brazil, model-translated.
import { quick } from '../../shared/locales/pt.js';
import type { OwnTexts } from './en.js';

export const pt: OwnTexts = {
  ...quick,
  game: 'Paciência Pirâmide',
  'game.short': 'Pirâmide',
  'pile.removed': 'cartas removidas',
  'say.remove': 'Remover: {cards}.',
  'say.removed': 'Você removeu: {cards}.',
  'say.stock': 'No monte: {card}.',
  'say.cleared': 'Fileira eliminada.',
  'refusal.not-thirteen': 'Junte cartas que somem 13. Os reis saem sozinhos.',

  'hint.king': 'O rei não precisa de par.',
  'hint.pair': 'Elas somam 13.',
  'hint.free-card': 'Isto libera esta carta: {card}.',
  'hint.draw-for': 'Compre para chegar a esta carta: {card}.',
  'hint.recycle-for': 'Vire o descarte para chegar a esta carta: {card}.',
  'hint.draw': 'Compre para ver o que há no monte.',

  'lesson.pair':
    'Você vence ao eliminar a pirâmide. As cartas saem em pares que somam 13: toque no 6♣ e depois no 7♠.',
  'lesson.king': 'O rei vale 13, então não precisa de par. Toque no K♣.',
  'lesson.free': 'Uma carta fica livre quando nada a cobre. A dama vale 12 e o ás, 1: junte a Q♦ com o A♥.',
  'lesson.stock': 'Você também pode usar a carta aberta do monte. O valete vale 11: junte o J♣ com o 2♣.',
  'lesson.draw': 'Não há mais pares. Toque no monte fechado para levar o 8♣ ao descarte.',
  'lesson.waste': 'Você ainda pode usar a carta de cima do descarte. Junte o 8♣ com o 5♠.',

  'share.invite': 'Você consegue vencer este jogo de Pirâmide?',
  'share.result': {
    one: 'Venci este jogo de Pirâmide em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de Pirâmide em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de Pirâmide em {time} com {count} jogadas. Consegue fazer melhor?',
  },
  'goal.cards': {
    one: 'Remova {count} carta da pirâmide.',
    many: 'Remova {count} de cartas da pirâmide.',
    other: 'Remova {count} cartas da pirâmide.',
  },
  'goal.rank': 'Remova cada {rank} da pirâmide.',

  'help.goal': 'Elimine a pirâmide removendo pares de cartas livres que somem 13.',
  'help.ranks': 'O ás vale 1, o valete 11 e a dama 12. O rei vale 13 e não precisa de par.',
  'help.stock':
    'Você também pode usar as cartas abertas do monte e do descarte. Toque no monte fechado para comprar.',
  'help.scoring':
    'Cada par ou rei rende 5 pontos. As fileiras somam 25, 50, 75, 100, 150, 250 e 500, de baixo para cima.',
  'tip.kings': 'Tire os reis logo: eles só atrapalham.',
  'tip.pyramid': 'Junte duas cartas da pirâmide antes de usar o monte.',
  'tip.even': 'Avance por igual nos dois lados, para ter mais cartas livres.',
  'tip.count': 'Cada valor tem só quatro parceiras. Guarde uma para uma carta do alto da pirâmide.',
  'key.piles': 'Ir para o monte ou para o descarte',
  'key.enter': 'Escolher uma carta de um par ou remover um rei',
  'key.foundation': 'Remover um rei',
};
