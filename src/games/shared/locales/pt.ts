// Portuguese as written in Brazil, model-translated.
import type { QuickTexts, SequenceTexts } from './en.js';

export const quick: QuickTexts = {
  'stats.chart': 'Cartas removidas nos últimos jogos',
  'pile.place': 'fileira {row}, posição {number}',
  'say.free': 'Cartas livres: {cards}.',
  'say.freed': 'Isso libera: {cards}.',
  'refusal.covered': 'Esta carta ainda está coberta.',
  'key.arrows': 'Ir para outra carta livre',
};

export const sequence: SequenceTexts = {
  ...quick,
  'say.played': '{card} para o descarte.',
  'say.streak': 'Série: {count}.',
  'refusal.not-neighbours': 'Jogue uma carta um valor acima ou abaixo da carta do descarte.',
  'refusal.stock-empty': 'O monte está vazio.',

  'hint.streak': 'Depois pode ir esta carta: {card}.',
  'hint.uncover': 'Isto libera outra carta.',
  'hint.play': 'É uma carta a menos para remover.',
  'hint.draw': 'Nenhuma carta serve, então compre uma.',
  'hint.hold': 'Compre uma carta. A que serve agora será mais útil depois.',

  'help.stock': 'Se nenhuma carta servir, toque no monte para comprar. Só há uma passada.',
  'tip.streak':
    'Procure a série mais longa antes de jogar. Ela pode subir e descer quantas vezes você quiser.',
  'tip.twins': 'Entre duas cartas do mesmo valor, pegue a que libera mais.',
  'tip.count': 'Acompanhe os valores que já saíram: toda carta precisa de outra um valor acima ou abaixo.',
  'key.enter': 'Jogar no descarte',
};
