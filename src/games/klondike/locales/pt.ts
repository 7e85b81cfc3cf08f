// Portuguese as written in Brazil, model-translated.
import type { OwnTexts } from './texts.js';

export const pt: OwnTexts = {
  game: 'Paciência Klondike',

  'refusal.one-at-a-time': 'Só uma carta de cada vez vai para a fundação.',
  'refusal.needs-king': 'Só um rei pode ocupar uma coluna vazia.',
  'refusal.column-order': 'Uma carta vai sobre a de valor logo acima e da outra cor.',
  'refusal.foundation-order': 'A fundação sobe em ordem a partir do ás.',

  'hint.reveal': 'Isto revela uma carta oculta.',
  'hint.reveal-biggest': 'Isto reduz a maior pilha de cartas ocultas.',
  'hint.foundation': 'Esta carta pode ir para a fundação.',
  'hint.empty-column': 'Isto abre uma coluna para um rei.',
  'hint.king': 'Há um rei pronto para o espaço vazio.',
  'hint.build': 'Isto põe em jogo uma carta do descarte.',
  'hint.keep': 'Mantenha esta carta em uma coluna, para pôr outras sobre ela.',
  'hint.free-card': 'Isto abre caminho para esta carta: {card}.',
  'hint.bring-back': 'Traga esta carta de volta, para pôr outras sobre ela.',
  'hint.draw-for': 'Compre para chegar a esta carta: {card}.',
  'hint.recycle-for': 'Vire o descarte para chegar a esta carta: {card}.',
  'hint.draw': 'Compre para ver o que há no monte.',

  autoMove: 'Jogadas automáticas',
  'autoMove.finish': 'Só no final',
  'autoMove.off': 'Nenhuma',
  'autoMove.aces': 'Ases',
  'autoMove.safe': 'Cartas seguras',
  draw: 'Cartas por compra',
  scoring: 'Pontuação',
  'scoring.standard': 'Padrão',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Tempo e lances',
  'scoring.none': 'Nenhuma',
  passes: 'Passadas pelo monte',
  'passes.usual': 'Padrão',
  'passes.unlimited': 'Sem limite',

  'share.invite': 'Você consegue vencer este jogo de Klondike?',
  'share.result': {
    one: 'Venci este jogo de Klondike em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de Klondike em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de Klondike em {time} com {count} jogadas. Consegue fazer melhor?',
  },

  'help.goal': 'Leve todas as cartas para as fundações, por naipe, do ás ao rei.',
  'help.columns':
    'Forme as colunas em ordem decrescente, alternando as cores. Uma carta se move com as que estão sobre ela. Só um rei ocupa uma coluna vazia.',
  'help.standard':
    'Você ganha 10 pontos por carta levada a uma fundação, e 5 por carta revelada ou passada do descarte para uma coluna. Trazer uma de volta custa 15.',
  'help.vegas': 'Cada jogo custa 52, e cada carta nas fundações paga 5.',
  'help.recycle1': 'Virar o descarte custa 100.',
  'help.recycle3': 'A partir da quinta passada, virar o descarte custa 20.',
  'help.time': 'Cada dez segundos custam 2, e uma vitória rápida rende um bônus.',
  'help.tip1': 'Revele primeiro as cartas ocultas, começando pela maior pilha.',
  'help.tip2': 'Só esvazie uma coluna se houver um rei à espera.',
  'help.tip3':
    'Não leve as cartas médias cedo demais para as fundações: elas podem servir de apoio para outras.',
};
