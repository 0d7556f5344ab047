// The colors, light and dark, and the look of a mark in a line of text.
// Zuma's painter adds an alpha to --ground, so that has six hex digits.

import { css } from "./sheet.js";

export const THEME = css`
  :root,
  :host {
    --page: #f5f2ea;
    --panel: #fffefb;
    --line: #dcd6c8;
    --ink: #22252a;
    --faint: #63666c;
    --accent: #176b52;
    --on-accent: #fff;
    --chosen: #dfeee6;
    --chain: #a64808;
    --wrong: #b91c2c;
    --radius: 14px;

    --baize: radial-gradient(120% 110% at 50% 35%, #2c8a62, #1a6246 65%, #124a35);
    --paper: #fffdf7;
    --gold: #ffd05a;

    --ground: #ece3cd;
    --rim: #faf5e7;
    --groove: #cfc09c;
    --glow: #f08c00;
  }

  @media (prefers-color-scheme: dark) {
    :root,
    :host {
      --page: #121519;
      --panel: #1b1f25;
      --line: #313741;
      --ink: #e9ebee;
      --faint: #9ba3ae;
      --accent: #5fd0a8;
      --on-accent: #0b1f18;
      --chosen: #213a34;
      --chain: #ffb454;
      --wrong: #ff8f98;

      --baize: radial-gradient(120% 110% at 50% 35%, #1b5741, #11392c 65%, #0b281f);
      --paper: #f1eee5;

      --ground: #1c2733;
      --rim: #2f3f50;
      --groove: #0e151d;
      --glow: #ffe29a;
    }
  }

  mark {
    padding: 1px 0;
    border-bottom: 2px solid var(--tone, var(--wrong));
    background: color-mix(in srgb, var(--tone, var(--wrong)) 25%, var(--panel));
    color: inherit;
    font-weight: 700;
  }

  /* The place where something is missing. It is thin, so as not to look like a space. */
  mark:empty {
    padding-left: 3px;
    background: var(--tone, var(--wrong));
  }
`;
