// Portuguese as written in Brazil, model-translated.
import type { OwnTexts } from './en.js';

export const pt: OwnTexts = {
  game: 'Paciência FreeCell',
  'game.short': 'FreeCell',
  'summary.cells': { one: '{count} célula', many: '{count} células', other: '{count} células' },
  cells: 'Células livres',
  stockSide: 'Células livres',
  stockRow: 'Células e fundações',
  'pile.cell': 'célula livre {number}',
  'say.cell': '{card} para a célula livre {number}.',
  'say.bared': 'Carta liberada: {card}.',
  'say.emptied': 'A coluna {number} está vazia.',
  'say.cells': 'Células livres: {count}.',
  'refusal.not-a-run': 'Você só pode mover uma sequência decrescente de cores alternadas.',
  'refusal.too-long': {
    one: 'Só dá para mover {count} carta para lá, não {length}. Células livres: {cells}. Outras colunas vazias: {columns}.',
    many: 'Só dá para mover {count} cartas para lá, não {length}. Células livres: {cells}. Outras colunas vazias: {columns}.',
    other:
      'Só dá para mover {count} cartas para lá, não {length}. Células livres: {cells}. Outras colunas vazias: {columns}.',
  },
  'refusal.one-at-a-time': 'Só uma carta de cada vez vai para uma célula ou fundação.',
  'refusal.cell-full': 'Em uma célula só cabe uma carta.',
  'refusal.cell-to-cell': 'Esta carta já está em uma célula.',
  'refusal.stays-home': 'As cartas não podem voltar das fundações.',
  'refusal.column-order': 'Forme as colunas em ordem decrescente, alternando as cores.',
  'refusal.foundation-order': 'Forme cada fundação com um só naipe, em ordem crescente a partir do ás.',

  'hint.foundation': 'É uma carta a mais rumo à vitória.',
  'hint.make-way': 'Isto abre caminho para esta carta: {card}.',
  'hint.empty-column': 'Isto abre uma coluna, para mover sequências mais longas.',
  'hint.free-cell': 'Isto libera uma célula.',
  'hint.build': 'Isto põe as cartas em ordem.',

  'lesson.ace':
    'Você vence ao levar todas as cartas para as quatro fundações. Cada uma começa com um ás: toque no A♠.',
  'lesson.two': 'Cada fundação sobe em um só naipe, então agora vem o 2♠.',
  'lesson.build':
    'As colunas descem alternando vermelho e preto. Toque no 8♣ preto ou arraste-o até o 9♥ vermelho.',
  'lesson.cell': 'O K♦ bloqueia o 7♦. Leve-o para uma célula livre, onde cabe uma carta qualquer.',
  'lesson.freed': 'Agora o 7♦ está livre e cabe no 8♣.',
  'lesson.run':
    'Com três células livres, dá para mover uma sequência de até quatro cartas. Mova o 6♠ e suas cartas para o 7♦.',
  'lesson.column':
    'Qualquer carta pode ocupar uma coluna vazia. Leve o K♦ para lá, e a célula dele fica livre de novo.',
  'lesson.dig': 'Libere os ases cedo. A Q♠ cobre um deles e cabe no K♦.',
  'lesson.home':
    'Suba o A♥. Mantenha células e colunas livres quando puder: elas permitem mover sequências mais longas.',

  'share.invite': 'Você consegue vencer este jogo de FreeCell?',
  'share.result': {
    one: 'Venci este jogo de FreeCell em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de FreeCell em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de FreeCell em {time} com {count} jogadas. Consegue fazer melhor?',
  },

  'help.goal': 'Leve todas as cartas para as fundações, por naipe, do ás ao rei. De lá elas não voltam.',
  'help.columns':
    'Forme as colunas em ordem decrescente, alternando as cores. Qualquer carta pode ocupar uma coluna vazia.',
  'help.cells': 'Uma célula livre guarda uma carta qualquer até você ter lugar para ela.',
  'help.runs':
    'Uma sequência se move se tiver no máximo uma carta a mais que o número de células livres. Cada outra coluna vazia dobra esse limite.',
  'help.scoring': 'Não há pontos: busque o menor número de jogadas ou o melhor tempo.',
  'tip.plan':
    'Todas as cartas estão à vista, então planeje. Com quatro células, quase todo jogo pode ser vencido.',
  'tip.aces': 'Libere primeiro os ases e os dois, principalmente os mais enterrados.',
  'tip.cells': 'Antes de ocupar uma célula, saiba como a carta vai sair dela.',
  'tip.columns':
    'Uma coluna vazia vale mais que uma célula. Ocupe-a com uma carta alta ou uma sequência longa.',
  'tip.even': 'Mantenha as fundações niveladas: uma carta que sobe cedo não serve mais de apoio para outra.',
  'key.piles': 'Ir para uma coluna ou para as células livres',
  'key.cell': 'Jogar em uma célula livre',
};
