// German, model-translated.
import type { OwnTexts } from './en.js';

export const de: OwnTexts = {
  game: 'Klondike-Solitär',
  'game.short': 'Klondike',
  'summary.draw': '{count} ziehen',
  'summary.noScore': 'Ohne Punkte',
  'summary.recycle': 'Abzug fürs Umdrehen',
  'summary.time': 'Auf Zeit',

  'refusal.one-at-a-time': 'Auf einen Zielstapel kommt immer nur eine Karte auf einmal.',
  'refusal.needs-king': 'In eine leere Spalte darf nur ein König.',
  'refusal.column-order': 'Baue die Spalten absteigend, abwechselnd Rot und Schwarz.',
  'refusal.foundation-order': 'Baue jeden Zielstapel in einer Farbe aufsteigend, beginnend mit dem Ass.',

  'hint.reveal': 'Das deckt eine verdeckte Karte auf.',
  'hint.reveal-biggest': 'Das baut den größten Stapel verdeckter Karten ab.',
  'hint.foundation': 'Diese Karte kann auf ihren Zielstapel.',
  'hint.empty-column': 'Das räumt eine Spalte für einen König.',
  'hint.king': 'Ein König kann in die leere Spalte.',
  'hint.build': 'Das bringt eine Karte ins Spiel, an die du anlegen kannst.',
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
  'advice.king': 'Lege {moved} in die leere Spalte.',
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
  'lesson.run': 'Du kannst eine ganze Folge auf einmal bewegen. Lege die 9♥ samt ihren Karten auf die 10♠.',
  'lesson.king':
    'In eine leere Spalte darf nur ein König. Lege K♣ dorthin, um Platz für die rote Dame zu schaffen.',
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
  'passes.usual': 'Standard',
  penalties: 'Punktabzug',
  'penalties.none': 'Keiner',
  'penalties.time': 'Zeit',
  'penalties.recycle': 'Umdrehen',
  'penalties.recycle-time': 'Zeit, Umdrehen',
  cumulative: 'Kontostand ins nächste Spiel mitnehmen',

  'share.invite': 'Schaffst du diese Partie Klondike?',
  'share.result': {
    one: 'Ich habe diese Partie Klondike in {time} mit {count} Zug gewonnen. Schaffst du es besser?',
    other: 'Ich habe diese Partie Klondike in {time} mit {count} Zügen gewonnen. Schaffst du es besser?',
  },

  'help.goal': 'Lege alle Karten auf die Zielstapel, nach Farben getrennt vom Ass bis zum König.',
  'help.columns':
    'Baue die Spalten absteigend, abwechselnd Rot und Schwarz. Du kannst eine ganze Folge auf einmal bewegen. In eine leere Spalte darf nur ein König.',
  'help.stock1': 'Tippe auf den Talon, um eine Karte zu ziehen. Die oberste Karte der Ablage ist spielbar.',
  'help.stock3':
    'Tippe auf den Talon, um drei Karten zu ziehen. Nur die oberste Karte der Ablage ist spielbar.',
  'help.standard':
    'Es gibt 10 Punkte für eine Karte auf einen Zielstapel und 5 für eine Karte, die aufgedeckt oder von der Ablage in eine Spalte gelegt wird. Eine Karte zurückzuholen kostet 15.',
  'help.vegas': 'Jedes Spiel kostet 52 $, und jede Karte auf den Zielstapeln bringt 5 $.',
  'help.recycle1': 'Das Umdrehen der Ablage kostet 100 Punkte.',
  'help.recycle3': 'Ab dem fünften Durchgang kostet das Umdrehen der Ablage 20 Punkte.',
  'help.time': 'Alle zehn Sekunden verlierst du 2 Punkte, und ein schneller Sieg bringt einen Bonus.',
  'help.tip1': 'Decke zuerst verdeckte Karten auf und beginne beim größten Stapel.',
  'help.tip2': 'Räume eine Spalte nur, wenn ein König darauf wartet.',
  'help.tip3':
    'Lege mittlere Karten nicht zu früh auf die Zielstapel: Vielleicht brauchst du sie noch zum Anlegen.',
  'help.biggest': 'Diese Spalte zu räumen dauert am längsten.',
  'help.twins': 'Passen zwei gleichwertige Karten, nimm die, die eine verdeckte Karte freigibt.',
  'help.rush': 'Asse und Zweien können sofort auf die Zielstapel, aber lass dir mit den anderen Zeit.',
  'help.kings':
    'Sieh dir die Damen an, bevor du einen König wählst: Ein roter König braucht eine schwarze Dame.',
  'help.look':
    'Sind die Durchgänge unbegrenzt und kostenlos, sieh den Talon einmal durch. So weißt du, was kommt.',
  'help.tableFirst':
    'Spiel erst auf dem Tisch, dann vom Talon. Eine Karte aus dem Talon deckt in den Spalten nichts auf.',
  'help.explore': 'Probiere mit „Zurück“: Mach einen Zug, sieh, was er aufdeckt, und nimm ihn zurück.',
  'help.shift':
    'Ziehst du je 3 Karten, verschiebt jede gespielte Karte die folgenden. Der nächste Durchgang zeigt dann neue.',
};
