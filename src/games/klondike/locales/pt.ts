// Portuguese as written in Brazil, model-translated.
import type { OwnTexts } from './en.js';

export const pt: OwnTexts = {
  game: 'Paciência Klondike',
  'game.short': 'Klondike',
  'summary.draw': 'Compra {count}',
  'summary.noScore': 'Sem pontos',
  'summary.recycle': 'Passadas penalizadas',
  'summary.time': 'Com tempo',

  'refusal.one-at-a-time': 'Só uma carta de cada vez vai para a fundação.',
  'refusal.needs-king': 'Só um rei pode ocupar uma coluna vazia.',
  'refusal.column-order': 'Forme as colunas em ordem decrescente, alternando as cores.',
  'refusal.foundation-order': 'Forme cada fundação com um só naipe, em ordem crescente a partir do ás.',

  'hint.reveal': 'Isto revela uma carta oculta.',
  'hint.reveal-biggest': 'Isto reduz a maior pilha de cartas ocultas.',
  'hint.foundation': 'Esta carta pode ir para a fundação.',
  'hint.empty-column': 'Isto abre uma coluna para um rei.',
  'hint.king': 'Um rei pode ocupar a coluna vazia.',
  'hint.build': 'Isto põe em jogo uma carta que serve de apoio a outras.',
  'hint.keep': 'Mantenha esta carta em uma coluna, para pôr outras sobre ela.',
  'hint.free-card': 'Isto abre caminho para esta carta: {card}.',
  'hint.bring-back': 'Traga esta carta de volta, para pôr outras sobre ela.',
  'hint.draw-for': 'Compre para chegar a esta carta: {card}.',
  'hint.recycle-for': 'Vire o descarte para chegar a esta carta: {card}.',
  'hint.draw': 'Compre para ver o que há no monte.',

  'advice.reveal': 'Mova {moved} para revelar uma carta oculta.',
  'advice.reveal-biggest': 'Mova {moved} para revelar uma carta da sua maior coluna.',
  'advice.foundation': 'Leve {moved} para a fundação.',
  'advice.empty-column': 'Mova {moved} e abra uma coluna para um rei.',
  'advice.king': 'Leve {moved} para a coluna vazia.',
  'advice.build': 'Ponha {moved} em jogo, para servir de apoio a outras cartas.',
  'advice.keep': 'Deixe {moved} em uma coluna por enquanto, para servir de apoio a outras cartas.',
  'advice.free-card': 'Mova {moved} e abra caminho para {card}.',
  'advice.bring-back': 'Traga {moved} de volta, para servir de apoio a outras cartas.',
  'advice.draw-for': 'Compre para chegar até {card}.',
  'advice.recycle-for': 'Vire o descarte para chegar até {card}.',

  'lesson.ace':
    'Você vence ao levar todas as cartas para as quatro fundações. Cada uma começa com um ás: toque no A♠.',
  'lesson.two': 'Isso revelou uma carta oculta. Cada fundação sobe em um só naipe, então agora vem o 2♠.',
  'lesson.build':
    'As colunas descem alternando vermelho e preto. Toque no 8♣ preto ou arraste-o até o 9♥ vermelho.',
  'lesson.twins': 'Os dois setes vermelhos cabem no 8♣. Mova o 7♦, porque ele cobre mais cartas ocultas.',
  'lesson.run': 'Você pode mover uma sequência inteira de uma vez. Mova o 9♥ e suas cartas para o 10♠.',
  'lesson.king':
    'Só um rei pode ocupar uma coluna vazia. Leve o K♣ para lá e abra lugar para a dama vermelha.',
  'lesson.queen': 'Agora a Q♦ tem lugar, e movê-la revela outra carta.',
  'lesson.draw': 'Não há mais jogadas na mesa. Toque no monte para comprar uma carta.',
  'lesson.waste': 'A carta de cima do descarte pode ser jogada. O J♠ cabe na Q♦.',
  'lesson.uncover': 'Isso abre espaço para o 10♦. É revelando cartas ocultas que se vence.',
  'lesson.again': 'Compre de novo. Quando o monte acabar, toque no lugar dele para virar o descarte.',
  'lesson.home': 'Suba logo os ases e os dois. As cartas mais altas costumam ser mais úteis nas colunas.',

  draw: 'Cartas por compra',
  scoring: 'Pontuação',
  'scoring.standard': 'Padrão',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Tempo e lances',
  'scoring.none': 'Nenhuma',
  'passes.usual': 'Padrão',
  penalties: 'Penalidades',
  'penalties.none': 'Nenhuma',
  'penalties.time': 'Tempo',
  'penalties.recycle': 'Passadas',
  'penalties.recycle-time': 'Tempo e passadas',
  cumulative: 'Manter meu saldo de um jogo para o outro',

  'share.invite': 'Você consegue vencer este jogo de Klondike?',
  'share.result': {
    one: 'Venci este jogo de Klondike em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de Klondike em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de Klondike em {time} com {count} jogadas. Consegue fazer melhor?',
  },

  'help.goal': 'Leve todas as cartas para as fundações, por naipe, do ás ao rei.',
  'help.columns':
    'Forme as colunas em ordem decrescente, alternando as cores. Você pode mover uma sequência inteira de uma vez. Só um rei pode ocupar uma coluna vazia.',
  'help.stock1': 'Toque no monte para comprar uma carta. A carta de cima do descarte pode ser jogada.',
  'help.stock3': 'Toque no monte para comprar três cartas. Só a carta de cima do descarte pode ser jogada.',
  'help.standard':
    'Você ganha 10 pontos por carta levada a uma fundação, e 5 por carta revelada ou passada do descarte para uma coluna. Trazer uma de volta custa 15.',
  'help.vegas': 'Cada jogo custa $52, e cada carta nas fundações paga $5.',
  'help.recycle1': 'Virar o descarte custa 100 pontos.',
  'help.recycle3': 'A partir da quinta passada, virar o descarte custa 20 pontos.',
  'help.time': 'Você perde 2 pontos a cada dez segundos, e uma vitória rápida rende um bônus.',
  'help.tip1': 'Revele primeiro as cartas ocultas, começando pela maior pilha.',
  'help.tip2': 'Só esvazie uma coluna se houver um rei à espera.',
  'help.tip3':
    'Não leve as cartas médias cedo demais para as fundações: elas podem servir de apoio para outras.',
  'help.biggest': 'Essa coluna é a que mais demora para esvaziar.',
  'help.twins': 'Entre duas cartas equivalentes, mova a que revela uma carta oculta.',
  'help.rush': 'Os ases e os dois podem subir logo, mas não tenha pressa com as outras cartas.',
  'help.kings': 'Confira suas damas antes de escolher um rei: um rei vermelho precisa de uma dama preta.',
  'help.look':
    'Se as passadas são ilimitadas e não custam nada, percorra o monte uma vez para saber o que vem por aí.',
  'help.tableFirst': 'Jogue as cartas da mesa antes das do monte, que não revelam nenhuma carta oculta.',
  'help.explore': 'Explore com Desfazer: teste uma jogada, veja o que ela revela e volte atrás.',
  'help.shift':
    'Comprando de 3 em 3, cada carta usada desloca as seguintes, e a próxima passada mostra cartas novas.',
};
