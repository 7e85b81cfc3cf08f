const WIDTH = 1200;
const HEIGHT = 630;
const SERIF = "Georgia, 'Noto Serif', serif";
const [PAPER, GOLD, RED, BLACK] = ['#fffdf8', '#f3cd62', '#c4172a', '#1c2a23'];

// Paths in a box of 100 round the origin, since a phone would draw suit characters as emoji.
const STEM = 'M0 8Q-2 38-17 48H17Q2 38 0 8Z';
const disc = (/** @type {number} */ x, /** @type {number} */ y) =>
  `M${x - 22} ${y}a22 22 0 1 0 44 0a22 22 0 1 0-44 0`;
const SUITS = [
  [BLACK, `${disc(0, -25)}${disc(-24, 10)}${disc(24, 10)}M0-10L-12 12H12Z${STEM}`],
  [RED, 'M0-50Q16-20 39 0Q16 20 0 50Q-16 20-39 0Q-16-20 0-50Z'],
  [BLACK, `M0-50C-16-26-45-14-45 10C-45 34-12 38 0 14C12 38 45 34 45 10C45-14 16-26 0-50Z${STEM}`],
  [RED, 'M0 48C-14 24-47 6-47-20C-47-50-8-54 0-22C8-54 47-50 47-20C47 6 14 24 0 48Z'],
];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {string} path
 * @param {[x: number, y: number, scale: number]} place
 */
function drawSuit(pen, path, [x, y, scale]) {
  pen.save();
  pen.translate(x, y);
  pen.scale(scale, scale);
  pen.fill(new Path2D(path));
  pen.restore();
}

/**
 * The four aces, which give nothing of the deal away.
 * @param {CanvasRenderingContext2D} pen
 */
function drawFan(pen) {
  SUITS.forEach(([color, path], index) => {
    pen.save();
    pen.translate(910, 690);
    pen.rotate((index - 1.5) * 0.16);
    pen.beginPath();
    pen.roundRect(-110, -540, 220, 310, 18);
    Object.assign(pen, { fillStyle: PAPER, shadowColor: '#0007', shadowBlur: 24 });
    pen.fill();
    Object.assign(pen, { fillStyle: color, shadowColor: 'transparent', textAlign: 'center' });
    pen.font = `bold 46px ${SERIF}`;
    pen.fillText('A', -78, -488);
    drawSuit(pen, path, [-78, -458, 0.34]);
    if (index === SUITS.length - 1) drawSuit(pen, path, [4, -378, 1.15]);
    pen.restore();
  });
}

/**
 * A PNG of a win, in the size that link previews use.
 * @param {{ date: string, headline: string, details: string }} words
 * @returns {Promise<Blob>}
 */
export function drawPicture({ date, headline, details }) {
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  const felt = pen.createRadialGradient(900, 280, 40, 700, 315, 800);
  felt.addColorStop(0, '#1d8152');
  felt.addColorStop(1, '#0b3b25');
  pen.fillStyle = felt;
  pen.fillRect(0, 0, WIDTH, HEIGHT);
  Object.assign(pen, { strokeStyle: GOLD, lineWidth: 2 });
  pen.strokeRect(24, 24, WIDTH - 48, HEIGHT - 48);
  drawFan(pen);

  /** @type {[text: string, font: string, color: string, y: number][]} */
  const lines = [
    ['The Daily Deal', `bold 54px ${SERIF}`, GOLD, 140],
    [date, '34px system-ui, sans-serif', PAPER, 195],
    [headline, `bold 104px ${SERIF}`, PAPER, 390],
    [details, '38px system-ui, sans-serif', GOLD, 530],
  ];
  for (const [text, font, fillStyle, y] of lines) {
    Object.assign(pen, { font, fillStyle });
    pen.fillText(text, 80, y, y > 500 ? WIDTH - 160 : 540);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(/** @type {Blob} */ (blob))));
}
