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
  'say.streak': 'Cartas seguidas: {count}.',
  'refusal.not-neighbours': 'Uma carta vai para o descarte se tiver o valor logo acima ou logo abaixo.',
  'refusal.stock-empty': 'O monte está vazio.',

  'hint.streak': 'Depois pode ir esta carta: {card}.',
  'hint.uncover': 'Isto libera outra carta.',
  'hint.play': 'É uma carta a menos para remover.',
  'hint.draw': 'Compre: nenhuma carta livre serve.',
  'hint.hold': 'Compre. Uma carta serve, mas valerá mais depois.',

  'help.stock': 'Se nenhuma carta servir, toque no monte para comprar. Só há uma passada.',
  'tip.streak':
    'Procure a série mais longa antes de jogar. Ela pode subir e descer quantas vezes você quiser.',
  'tip.twins': 'Entre duas cartas do mesmo valor, pegue a que libera mais.',
  'tip.count': 'Conte os valores que já saíram: toda carta precisa de uma vizinha para sair.',
  'key.enter': 'Jogar no descarte',
};
