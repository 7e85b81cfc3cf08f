// Portuguese as written in Brazil, model-translated.
import type { OwnTexts } from './en.js';

export const pt: OwnTexts = {
  game: 'Paciência Spider',
  'game.short': 'Spider',
  'summary.suits': { one: '{count} naipe', many: '{count} naipes', other: '{count} naipes' },
  suits: 'Naipes',
  stockRow: 'Monte e sequências completas',
  'stats.chart': 'Sequências completas nos últimos jogos',
  'pile.run': 'sequência completa {number}',
  'say.deal': 'Distribuir uma carta para cada coluna.',
  'say.row': 'Cartas distribuídas: {cards}.',
  'say.deals': 'Distribuições restantes: {count}.',
  'say.bared': 'Carta liberada: {card}.',
  'say.emptied': 'A coluna {number} está vazia.',
  'say.finished': 'Sequência completa.',
  'say.runs': 'Sequências completas: {count} de oito.',
  'refusal.not-a-run': 'Você só pode mover uma sequência decrescente do mesmo naipe.',
  'refusal.column-order': 'Uma carta vai sobre a de valor logo acima, de qualquer naipe.',
  'refusal.stock-empty': 'O monte está vazio.',
  'refusal.empty-column': 'Preencha todas as colunas vazias antes de distribuir.',

  'hint.complete': 'Isto completa uma sequência.',
  'hint.reveal': 'Isto revela uma carta oculta.',
  'hint.join': 'Isto aumenta uma sequência do mesmo naipe.',
  'hint.empty-column': 'Isto abre uma coluna.',
  'hint.make-way': 'Isto abre caminho para esta carta: {card}.',
  'hint.build': 'Isto põe as cartas em ordem.',
  'hint.fill': 'Isto preenche a coluna vazia para você poder distribuir.',
  'hint.deal': 'É hora de novas cartas.',

  'lesson.build':
    'Uma carta vai sobre a de valor logo acima, de qualquer naipe. Toque no 5♥ ou arraste-o até o 6♠.',
  'lesson.suit': 'Isso revelou uma carta oculta. O melhor é seguir o naipe: ponha o 4♥ no 5♥.',
  'lesson.uncover': 'É revelando cartas ocultas que se vence. Mova a Q♠ para o K♠.',
  'lesson.run': 'Só cartas do mesmo naipe se movem juntas. Mova o 5♥ e o 4♥ para o 6♥; o 6♠ fica.',
  'lesson.longer': 'Agora três cartas de copas se movem juntas. Ponha o 6♥ e suas cartas no 7♥.',
  'lesson.empty': 'O J♠ é a última carta da coluna. Mova-o para a Q♠ para esvaziá-la.',
  'lesson.fill':
    'Qualquer carta pode ocupar uma coluna vazia. Leve o K♥ para lá e revele a carta que está sob ele.',
  'lesson.deal': 'Não há mais jogadas úteis. Toque no monte para distribuir uma carta para cada coluna.',
  'lesson.goal':
    'Ponha o 9♠ no 10♠. Uma sequência de um só naipe, do rei ao ás, sai da mesa, e com oito você vence.',

  'share.invite': 'Você consegue vencer este jogo de Spider?',
  'share.result': {
    one: 'Venci este jogo de Spider em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de Spider em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de Spider em {time} com {count} jogadas. Consegue fazer melhor?',
  },
  'goal.cards': {
    one: 'Remova {count} carta completando uma sequência.',
    many: 'Remova {count} de cartas completando sequências.',
    other: 'Remova {count} cartas completando sequências.',
  },
  'goal.rank': 'Remova cada {rank} completando sequências.',

  'help.goal': 'Forme uma sequência de um só naipe, do rei ao ás, e ela sai da mesa. Com oito você vence.',
  'help.columns':
    'Uma carta vai sobre a de valor logo acima, de qualquer naipe. Qualquer carta pode ocupar uma coluna vazia.',
  'help.runs':
    'Uma sequência do mesmo naipe se move em bloco. As cartas que não podem se mover ficam escurecidas.',
  'help.stock': 'Toque no monte para distribuir uma carta para cada coluna. Nenhuma pode estar vazia.',
  'help.scoring': 'Você começa com 500 pontos. Cada jogada custa 1, e cada sequência completa rende 100.',
  'tip.reveal': 'Revele cedo as cartas ocultas, principalmente nas colunas mais curtas.',
  'tip.column':
    'Uma coluna vazia é sua melhor ferramenta. Use-a para ordenar cartas antes de ocupá-la de vez.',
  'tip.suit': 'Siga o naipe sempre que puder e deixe as misturas em poucas colunas.',
  'tip.high': 'Construa primeiro sobre as cartas altas. Nada vai sobre um ás.',
  'tip.deal': 'Arrume a mesa antes de distribuir: as novas cartas vão cobrir todas as colunas.',
  'key.piles': 'Ir para uma coluna',
  'key.draw': 'Distribuir',
};
