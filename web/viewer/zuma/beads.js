// How a bead looks. Colors repeat more than the eye can tell, so each carries its letter.

/**
 * Lightness, chroma and hue. Most games use only the first few letters, so those differ most.
 *
 * @type {[number, number, number][]}
 */
const FIRST_COLORS = [
  [0.56, 0.21, 26],
  [0.53, 0.18, 258],
  [0.86, 0.17, 92],
  [0.55, 0.15, 150],
  [0.52, 0.21, 310],
  [0.77, 0.16, 58],
  [0.82, 0.11, 205],
  [0.8, 0.12, 355],
];
/** A turn by this many degrees lands far from every hue before it. */
const GOLDEN_ANGLE = 137.5;

/**
 * A bead's color, lightened or darkened, and the ink that can be read on it.
 *
 * @param {string} letter
 */
export function colorOf(letter, lighter = 0) {
  const index = letter.charCodeAt(0) - "A".charCodeAt(0);
  const [lightness, chroma, hue] = FIRST_COLORS[index] ?? [
    [0.42, 0.85, 0.52, 0.76][index % 4],
    [0.07, 0.14, 0.11][index % 3],
    index * GOLDEN_ANGLE,
  ];
  return {
    fill: `oklch(${lightness + lighter} ${chroma} ${hue})`,
    ink: lightness > 0.65 ? "#1a1408" : "#fff",
  };
}

/** A sprite's side, in bead widths. The rest is room for the shadow. */
export const SPRITE = 1.4;

/**
 * @param {string} letter
 * @param {number} width In the screen's own pixels.
 */
export function sprite(letter, width) {
  const side = Math.ceil(width * SPRITE);
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = penOf(canvas);
  const radius = width * 0.485;
  pen.translate(side / 2, side / 2);

  const glass = pen.createRadialGradient(-radius * 0.3, -radius * 0.45, 0, 0, 0, radius);
  glass.addColorStop(0, colorOf(letter, 0.14).fill);
  glass.addColorStop(0.55, colorOf(letter).fill);
  glass.addColorStop(1, colorOf(letter, -0.15).fill);
  pen.save();
  Object.assign(pen, { shadowColor: "#0007", shadowBlur: width / 9, shadowOffsetY: width / 16 });
  pen.fillStyle = glass;
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();

  const shine = pen.createLinearGradient(0, -radius, 0, -radius * 0.35);
  shine.addColorStop(0, "#fffb");
  shine.addColorStop(1, "#fff0");
  pen.fillStyle = shine;
  pen.beginPath();
  pen.ellipse(-radius * 0.14, -radius * 0.6, radius * 0.5, radius * 0.3, -0.22, 0, 2 * Math.PI);
  pen.fill();

  pen.fillStyle = colorOf(letter).ink;
  pen.font = `700 ${width * 0.5}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillText(letter, 0, pen.measureText("H").actualBoundingBoxAscent / 2);
  return canvas;
}

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("this browser cannot draw on a canvas");
  return pen;
}
