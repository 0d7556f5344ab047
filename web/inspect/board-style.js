// The look of the boxes and arrows.

import { css } from "../common/sheet.js";

export const BOARD = css`
  .board {
    overflow-x: auto;
  }
  .board svg {
    display: block;
    margin: -16px auto 0;
    font-family: var(--mono);
  }
  .board text {
    fill: var(--ink);
    text-anchor: middle;
    dominant-baseline: central;
  }

  .box rect {
    fill: var(--panel);
    stroke: var(--ink);
    stroke-width: 1.6;
  }
  .box path {
    stroke: var(--line);
    stroke-width: 1.4;
  }
  .box text {
    font-size: 17px;
    font-weight: 700;
  }
  .box .note {
    fill: var(--faint);
    font-size: 11px;
    font-weight: 400;
  }
  .box.sentinel rect {
    fill: var(--page);
    stroke: var(--faint);
  }
  .box.changed rect {
    fill: var(--lit);
    stroke: var(--chain);
    stroke-width: 3;
  }
  .box.freed rect {
    fill: var(--page);
    stroke: var(--faint);
    stroke-dasharray: 5 4;
  }
  .box.freed circle {
    opacity: 0.35;
  }
  .box.freed.listed rect {
    fill: var(--alarm);
    stroke: var(--wrong);
    stroke-width: 3;
  }
  .box.freed.listed .note {
    fill: var(--wrong);
    font-weight: 700;
  }

  .board .pointer {
    fill: var(--accent);
    font-size: 14px;
    font-weight: 700;
  }
  .board text.pointer {
    paint-order: stroke;
    stroke: var(--panel);
    stroke-width: 4;
  }

  .next {
    --color: var(--ink);
  }
  .back {
    --color: var(--faint);
  }
  .link.changed,
  .legend .changed {
    --color: var(--glow);
    --width: 3.5px;
  }
  .link.broken,
  .legend .broken {
    --color: var(--wrong);
    --width: 3.5px;
  }
  .shaft {
    fill: none;
    stroke: var(--color);
    stroke-width: var(--width, 1.7px);
  }
  .halo {
    fill: none;
  }
  .changed .halo {
    stroke: var(--lit);
    stroke-width: 12;
  }
  .broken .shaft {
    stroke-dasharray: 7 4;
  }
  .head {
    fill: var(--color);
  }
  .cross {
    stroke: var(--panel);
    stroke-width: 2.4;
    stroke-linecap: round;
  }

  .legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    padding: 0 14px 8px;
    color: var(--faint);
    font-size: 0.8em;
  }
  .legend span::before {
    content: "";
    display: inline-block;
    width: 22px;
    margin-right: 6px;
    border-top: var(--width, 2px) solid var(--color);
    vertical-align: middle;
  }
  .legend .broken::before {
    border-top-style: dashed;
  }
`;
