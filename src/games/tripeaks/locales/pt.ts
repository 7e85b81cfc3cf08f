// Portuguese as written in Brazil, model-translated.
import { sequence } from '../../shared/locales/pt.js';
import type { OwnTexts } from './en.js';

export const pt: OwnTexts = {
  ...sequence,
  game: 'Paciência TriPeaks',
  'game.short': 'TriPeaks',
  'say.cleared': 'Pico eliminado.',

  'lesson.up':
    'Você vence ao eliminar os três picos. Toque no 7♣: ele está um valor acima do 6♣ do descarte.',
  'lesson.down':
    'Um valor abaixo também serve, de qualquer naipe. Toque no 6♠. Cada carta seguida rende mais que a anterior.',
  'lesson.choice': 'Os dois cincos servem. Pegue o 5♥: uma carta oculta é revelada quando nada a cobre.',
  'lesson.draw': 'Nenhuma carta cabe no 5♥. Toque no monte para comprar. Só há uma passada.',
  'lesson.king': 'Ás e rei são consecutivos, então o K♣ cabe no A♦.',
  'lesson.ace': 'E o A♥ cabe no K♣. Jogue todas as cartas que puder antes de comprar de novo.',

  'share.invite': 'Você consegue vencer este jogo de TriPeaks?',
  'share.result': {
    one: 'Venci este jogo de TriPeaks em {time} com {count} jogada. Consegue fazer melhor?',
    many: 'Venci este jogo de TriPeaks em {time} com {count} de jogadas. Consegue fazer melhor?',
    other: 'Venci este jogo de TriPeaks em {time} com {count} jogadas. Consegue fazer melhor?',
  },

  'help.goal': 'Elimine os três picos. Uma carta é revelada quando nada a cobre.',
  'help.play':
    'Toque em uma carta um valor acima ou abaixo da carta de cima do descarte, de qualquer naipe. Rei e ás vão um sobre o outro.',
  'help.scoring':
    'As cartas de uma série rendem 100, 300, 500 e assim por diante, até você comprar. Os três picos somam 500, 1000 e 5000.',
  'tip.peaks': 'Avance nos três picos: mais cartas livres dão séries mais longas.',
  'key.piles': 'Ir para o descarte',
};
