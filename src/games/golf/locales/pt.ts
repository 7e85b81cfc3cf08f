// Portuguese as written in Brazil, model-translated.
import { sequence } from '../../shared/locales/pt.js';
import type { OwnTexts } from './en.js';

export const pt: OwnTexts = {
  ...sequence,
  game: 'Paciência Golf',
  'game.short': 'Golf',
  'summary.wrap': 'Ás sobre rei',
  wrap: 'Rei e ás são consecutivos',
  'wrap.true': 'Sim',
  'wrap.false': 'Não',
  'say.cleared': 'Coluna esvaziada.',
  'refusal.no-wrap': 'Neste jogo, rei e ás não vão um sobre o outro.',

  'lesson.up': 'Você vence ao esvaziar as colunas. Toque no 10♠: ele está um valor acima do 9♣ do descarte.',
  'lesson.down':
    'Um valor abaixo também serve, de qualquer naipe. Só a última carta de cada coluna está livre: toque no 9♥.',
  'lesson.choice': 'O 10♣ e o 8♠ servem. Pegue o 8♠, porque ele libera uma carta que pode ir em seguida.',
  'lesson.streak': 'Agora o 7♥ serve. Jogue todas as cartas que puder antes de comprar.',
  'lesson.draw': 'Nenhuma carta cabe no 7♥. Toque no monte para comprar. Só há uma passada.',
  'lesson.king': 'Aqui rei e ás não são consecutivos, então um rei só vai sobre uma dama. Jogue o K♥ agora.',

  'share.invite': 'Você consegue vencer este jogo de Golf?',
  'share.result': {
    one: 'Venci este jogo de Golf em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de Golf em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de Golf em {time} com {count} jogadas. Consegue fazer melhor?',
  },

  'help.goal': 'Esvazie as sete colunas. Você só pode jogar a última carta de cada uma.',
  'help.play':
    'Toque em uma carta livre um valor acima ou abaixo da carta de cima do descarte, de qualquer naipe.',
  'help.wrap': 'Rei e ás também vão um sobre o outro.',
  'help.scoring':
    'Cada carta que sobra nas colunas soma um ponto; se você vencer, cada uma que sobra no monte tira um. Quanto menos, melhor.',
  'tip.ends': 'Um rei só vai sobre uma dama, e um ás só sobre um dois. Guarde as damas e os dois para eles.',
  'tip.even': 'Mantenha as colunas niveladas, para ter sete cartas à escolha.',
};
