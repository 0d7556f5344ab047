// The brass launcher that the shots come from.

/** @import { Point } from "../motion.js" */

/** The launcher's barrel, lip and breech, pointing up, in widths of the bead that it holds. */
const LAUNCHER = [
  "M-.52-.4L-.38-1.12H.38L.52-.4Z",
  "M-.42-1.08a.09.09 0 0 1 0-.18H.42a.09.09 0 0 1 0 .18Z",
  "M-.78 0A.78.78 0 0 0 .78 0A.78.78 0 0 0-.78 0Z",
];
/** From one side of the launcher to the other. */
const BRASS = ["#6b4a16", "#e0b85c", "#f7e3a1", "#c4933a", "#7a561b"];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Point} at
 * @param {number} angle Clockwise from straight up.
 * @param {number} size The width of the bead that it holds.
 */
export function paintLauncher(pen, { x, y }, angle, size) {
  const brass = pen.createLinearGradient(-0.9, 0, 0.9, 0);
  BRASS.forEach((color, index) => brass.addColorStop(index / (BRASS.length - 1), color));
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size, size);
  pen.fillStyle = brass;
  pen.strokeStyle = BRASS[0];
  pen.lineWidth = 0.04;
  for (const part of LAUNCHER.map((outline) => new Path2D(outline))) {
    pen.fill(part);
    pen.stroke(part);
  }
  pen.beginPath();
  pen.arc(0, 0, 0.6, 0, 2 * Math.PI);
  pen.fillStyle = BRASS[0];
  pen.fill();
  pen.restore();
}
