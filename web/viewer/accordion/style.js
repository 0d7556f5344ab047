// The cards, and the table that they lie on. `table.js` sets --width and --height, a card's size.

import { css } from "../../common/sheet.js";

export const FACES = css`
  .red {
    color: #c4202c;
  }

  .black {
    color: #1c2028;
  }

  .face {
    display: block;
    fill: currentColor;
    font-weight: 700;
    text-anchor: middle;
  }

  .face :is(.frame, .robe, .tunic, .gold, .hair, .skin, .features) {
    stroke: #2a2622;
    stroke-width: 0.7;
    stroke-linejoin: round;
  }

  .face .frame {
    fill: #faf1d8;
    stroke: #b79b57;
  }

  .face.red .robe,
  .face.black .tunic {
    fill: #c4303a;
  }

  .face.black .robe,
  .face.red .tunic {
    fill: #2a4a8c;
  }

  .face .gold {
    fill: #eebb3c;
  }

  .face .hair {
    fill: #a9763d;
  }

  .face .skin {
    fill: #fbe3c6;
  }

  .face .features {
    fill: none;
    stroke-width: 1.1;
    stroke-linecap: round;
  }
`;

export const TABLE = css`
  .accordion #stage {
    background: var(--baize);
    box-shadow: inset 0 0 36px #0004;
    forced-color-adjust: none;
  }

  .accordion #stage > * {
    position: absolute;
  }

  .card,
  .vacancy {
    width: var(--width);
    height: var(--height);
    border-radius: calc(var(--width) * 0.075);
  }

  .vacancy {
    border: 2px solid #fff3;
    background: #0001;
  }

  .card {
    background: var(--paper);
    box-shadow: 0 0 0 0.6px #35302388;
  }

  .card.bottom {
    box-shadow:
      0 0 0 0.6px #35302388,
      0 2px 6px #0007;
  }

  .card.lit {
    outline: max(2px, var(--width) * 0.035) solid var(--gold);
  }

  .card.suspect {
    outline: max(3px, var(--width) * 0.06) solid #ff4d4d;
  }

  .card.lifted {
    box-shadow: 0 14px 20px -4px #0007;
  }

  .card.down::after {
    --thread: #fff5 0 1px, #0000 1px calc(var(--width) * 0.085);
    content: "";
    position: absolute;
    inset: calc(var(--width) * 0.06);
    border-radius: calc(var(--width) * 0.04);
    background:
      repeating-linear-gradient(45deg, var(--thread)),
      repeating-linear-gradient(-45deg, var(--thread)), #9b2433;
  }

  .card.down .face {
    display: none;
  }

  .index {
    top: calc(var(--height) + 2px);
    width: var(--width);
    color: #fffd;
    font-size: clamp(9px, var(--width) * 0.15, 12px);
    line-height: 1.3;
    text-align: center;
  }

  .height {
    --size: clamp(13px, var(--width) * 0.27, 26px);
    z-index: 99;
    top: calc(var(--size) * -0.45);
    left: calc(var(--width) - var(--size) * 0.75);
    width: var(--size);
    border-radius: 50%;
    background: #16211d;
    box-shadow: 0 0 0 1px #fff8;
    color: #fff;
    font-size: max(9px, var(--size) * 0.56);
    font-weight: 700;
    line-height: var(--size);
    text-align: center;
  }

  .chip {
    margin: 0 0.12em;
    padding: 0.05em 0.35em;
    border-radius: 0.3em;
    background: var(--paper);
    box-shadow: 0 0 0 1px #0003;
    font-weight: 700;
    white-space: nowrap;
  }

  .ending {
    display: inline-block;
    color: var(--accent);
    font-weight: 700;
  }
`;
