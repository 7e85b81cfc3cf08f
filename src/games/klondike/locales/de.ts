// German, model-translated.
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  game: 'Klondike-Solitär',
  // UNTRANSLATED
  'game.short': 'Klondike',
  // UNTRANSLATED
  'summary.draw': 'Draw {count}',
  // UNTRANSLATED
  'summary.noScore': 'No score',
  // UNTRANSLATED
  'summary.recycle': 'Redeal penalty',
  // UNTRANSLATED
  'summary.time': 'Timed',

  'refusal.one-at-a-time': 'Auf einen Zielstapel kommt immer nur eine Karte auf einmal.',
  'refusal.needs-king': 'In eine leere Spalte darf nur ein König.',
  'refusal.column-order':
    'Eine Karte passt auf den nächsthöheren Wert, Rot auf Schwarz oder Schwarz auf Rot.',
  'refusal.foundation-order': 'Ein Zielstapel wird vom Ass an aufsteigend gebaut.',

  'hint.reveal': 'Das deckt eine verdeckte Karte auf.',
  'hint.reveal-biggest': 'Das baut den größten Stapel verdeckter Karten ab.',
  'hint.foundation': 'Diese Karte kann auf ihren Zielstapel.',
  'hint.empty-column': 'Das räumt eine Spalte für einen König.',
  'hint.king': 'Ein König steht für die Lücke bereit.',
  'hint.build': 'Das bringt eine Karte von der Ablage ins Spiel.',
  'hint.keep': 'Behalte diese Karte in einer Spalte, um dort anzulegen.',
  'hint.free-card': 'Das macht den Weg frei für diese Karte: {card}.',
  'hint.bring-back': 'Hol diese Karte zurück, um daran anzulegen.',
  'hint.draw-for': 'Zieh, um an diese Karte zu kommen: {card}.',
  'hint.recycle-for': 'Dreh die Ablage um, um an diese Karte zu kommen: {card}.',
  'hint.draw': 'Zieh, um zu sehen, was im Talon liegt.',

  'advice.reveal': 'Verschiebe {moved}, um eine Karte aufzudecken.',
  'advice.reveal-biggest': 'Verschiebe {moved}, um in der größten Spalte eine Karte aufzudecken.',
  'advice.foundation': 'Lege {moved} auf den Zielstapel.',
  'advice.empty-column': 'Verschiebe {moved}, um eine Spalte für einen König zu räumen.',
  'advice.king': 'Lege {moved} in die Lücke, um eine neue Spalte zu beginnen.',
  'advice.build': 'Bring {moved} ins Spiel, um daran anzulegen.',
  'advice.keep': 'Lege {moved} vorerst in eine Spalte, um daran anzulegen.',
  'advice.free-card': 'Verschiebe {moved}, um den Weg für {card} frei zu machen.',
  'advice.bring-back': 'Hol {moved} vom Zielstapel zurück, um daran anzulegen.',
  'advice.draw-for': 'Zieh, um an {card} zu kommen.',
  'advice.recycle-for': 'Dreh die Ablage um, um an {card} zu kommen.',

  'lesson.ace':
    'Du gewinnst, wenn alle Karten auf den vier Zielstapeln liegen. Jeder beginnt mit einem Ass: Tippe auf A♠.',
  'lesson.two':
    'Das hat eine Karte aufgedeckt. Ein Zielstapel wächst in einer Farbe aufwärts, also folgt die 2♠.',
  'lesson.build':
    'Spalten laufen abwärts, abwechselnd Rot und Schwarz. Tippe auf die schwarze 8♣ oder zieh sie auf die rote 9♥.',
  'lesson.twins':
    'Beide roten Siebenen passen auf die 8♣. Nimm die 7♦, denn unter ihr liegen mehr verdeckte Karten.',
  'lesson.run': 'Eine Karte nimmt alle mit, die auf ihr liegen. Lege die 9♥ samt ihren Karten auf die 10♠.',
  'lesson.king': 'In eine leere Spalte darf nur ein König. Lege K♣ dorthin: Eine rote Dame wartet schon.',
  'lesson.queen': 'Jetzt hat Q♦ einen Platz, und der Zug deckt eine weitere Karte auf.',
  'lesson.draw': 'Auf dem Tisch geht nichts mehr. Tippe auf den Talon, um eine Karte zu ziehen.',
  'lesson.waste': 'Die oberste Karte der Ablage ist spielbar. J♠ passt auf Q♦.',
  'lesson.uncover': 'Das schafft Platz für die 10♦. Karten aufzudecken ist der Schlüssel zum Sieg.',
  'lesson.again': 'Zieh noch einmal. Ist der Talon leer, tippe auf seinen Platz, um die Ablage umzudrehen.',
  'lesson.home':
    'Lege Asse und Zweien sofort auf die Zielstapel. Höhere Karten nützen oft mehr in den Spalten.',

  draw: 'Gezogene Karten',
  scoring: 'Wertung',
  'scoring.standard': 'Standard',
  'scoring.vegas': 'Vegas',
  'scoring.time-and-moves': 'Zeit und Züge',
  'scoring.none': 'Keine',
  'passes.usual': 'Wie üblich',
  // UNTRANSLATED
  penalties: 'Penalties',
  // UNTRANSLATED
  'penalties.none': 'None',
  // UNTRANSLATED
  'penalties.time': 'Time',
  // UNTRANSLATED
  'penalties.recycle': 'Redeals',
  // UNTRANSLATED
  'penalties.recycle-time': 'Time and redeals',
  // UNTRANSLATED
  cumulative: 'Carry my balance from deal to deal',

  'share.invite': 'Schaffst du diese Partie Klondike?',
  'share.result': {
    one: 'Ich habe diese Partie Klondike in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie Klondike in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },

  'help.goal': 'Lege alle Karten auf die Zielstapel, nach Farben getrennt vom Ass bis zum König.',
  'help.columns':
    'Baue die Spalten absteigend, abwechselnd Rot und Schwarz. Eine Karte nimmt alle mit, die auf ihr liegen. In eine leere Spalte darf nur ein König.',
  'help.stock1': 'Tippe auf den Talon, um eine Karte zu ziehen. Die oberste Karte der Ablage ist spielbar.',
  'help.stock3':
    'Tippe auf den Talon, um drei Karten zu ziehen. Nur die oberste Karte der Ablage ist spielbar.',
  'help.standard':
    'Es gibt 10 Punkte für eine Karte auf einen Zielstapel und 5 für eine Karte, die aufgedeckt oder von der Ablage in eine Spalte gelegt wird. Eine Karte zurückzuholen kostet 15.',
  'help.vegas': 'Ein Spiel kostet 52, und jede Karte auf den Zielstapeln bringt 5.',
  'help.recycle1': 'Das Umdrehen der Ablage kostet 100.',
  'help.recycle3': 'Ab dem fünften Durchgang kostet das Umdrehen der Ablage 20.',
  'help.time': 'Je zehn Sekunden kosten 2, und ein schneller Sieg bringt einen Bonus.',
  'help.tip1': 'Decke zuerst verdeckte Karten auf und beginne beim größten Stapel.',
  'help.tip2': 'Räume eine Spalte nur, wenn ein König darauf wartet.',
  'help.tip3':
    'Lege mittlere Karten nicht zu früh auf die Zielstapel: Vielleicht brauchst du sie noch zum Anlegen.',
  'help.biggest': 'Bleib an der Spalte mit den meisten verdeckten Karten: Sie zu räumen dauert am längsten.',
  'help.twins': 'Passen zwei gleichwertige Karten, nimm die, die eine verdeckte Karte freigibt.',
  'help.rush': 'Asse und Zweien können sofort auf die Zielstapel, aber lass dir mit den anderen Zeit.',
  'help.kings': 'Wähle den König nach den wartenden Damen: Auf einen roten König passt eine schwarze Dame.',
  'help.look': 'Wenn Durchgänge nichts kosten, sieh zuerst den Talon durch. So weißt du, was kommt.',
  'help.tableFirst':
    'Spiel erst auf dem Tisch, dann vom Talon. Eine Karte aus dem Talon deckt in den Spalten nichts auf.',
  'help.explore': 'Probiere mit „Zurück“: Mach einen Zug, sieh, was er aufdeckt, und nimm ihn zurück.',
  'help.shift':
    'Ziehst du je 3 Karten, verschiebt jede gespielte Karte die folgenden. Der nächste Durchgang zeigt dann neue.',
};
