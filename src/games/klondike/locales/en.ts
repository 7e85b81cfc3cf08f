/** Klondike's own texts. They follow the rules of the shared ones, in src/locales/en.ts. */
export const en = {
  game: 'Klondike solitaire',

  'refusal.one-at-a-time': 'Only one card at a time goes to a foundation.',
  'refusal.needs-king': 'Only a king can fill an empty column.',
  'refusal.column-order': 'A card goes on the next higher rank of the other colour.',
  'refusal.foundation-order': 'A foundation goes up in order from the ace.',

  'hint.reveal': 'This turns up a hidden card.',
  'hint.reveal-biggest': 'This turns up a card in the biggest pile.',
  'hint.foundation': 'This card can go to its foundation.',
  'hint.empty-column': 'This clears a column for a king.',
  'hint.king': 'A king is ready for the gap.',
  'hint.build': 'This brings a card into play, to build on it.',
  'hint.keep': 'Keep this card in a column, to build on it.',
  'hint.free-card': 'This makes way for the {card}.',
  'hint.bring-back': 'Bring this card back, to build on it.',
  'hint.draw-for': 'Draw, to reach the {card}.',
  'hint.recycle-for': 'Turn the waste over, to reach the {card}.',
  'hint.draw': 'Draw, to see what the stock holds.',

  autoMove: 'Automatic moves',
  'autoMove.finish': 'Finish only',
  'autoMove.off': 'Off',
  'autoMove.aces': 'Aces',
  'autoMove.safe': 'Safe cards',
  draw: 'Cards drawn',
  scoring: 'Scoring',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Time and moves',
  'scoring.none': 'None',
  passes: 'Passes through the stock',
  'passes.usual': 'As usual',
  'passes.unlimited': 'Unlimited',

  'share.invite': 'Can you win this deal of Klondike?',
  'share.result': {
    one: 'I won this deal of Klondike in {time} with {count} move. Can you beat that?',
    other: 'I won this deal of Klondike in {time} with {count} moves. Can you beat that?',
  },

  'help.goal': 'Move every card to the foundations, by suit from ace to king.',
  'help.columns':
    'Build columns downwards in alternating colours. A card moves with those on it. Only a king fills an empty column.',
  'help.standard':
    'Score 10 for a card to a foundation, and 5 for a card turned up or played from the waste to a column. Taking one back costs 15.',
  'help.vegas': 'A deal costs 52, and each card on the foundations pays 5.',
  'help.recycle1': 'Turning the waste over costs 100.',
  'help.recycle3': 'From the fifth pass, turning the waste over costs 20.',
  'help.time': 'Every ten seconds cost 2, and a quick win earns a bonus.',
  'help.tip1': 'Turn up hidden cards first, starting with the biggest pile.',
  'help.tip2': 'Empty a column only when a king is ready for the gap.',
  'help.tip3': 'Keep middle cards in the columns, to build on them.',
};
