// The sliders, and the buttons under the stage.

import { css } from "../../common/sheet.js";

export const CONTROLS = css`
  #controls {
    container: controls / inline-size;
  }

  /* Every part has its own cell, which grows with its words, so none can cover another. */
  #controls > div {
    display: grid;
    grid-template:
      "count count" auto
      "timeline timeline" auto
      "transport speed" auto
      "jumps jumps" auto / 1fr auto;
    align-items: center;
    gap: 0 6px;
  }

  #clock {
    margin-left: 1em;
    color: var(--ink);
    font-weight: 600;
  }

  #pace[aria-pressed="true"] {
    border-color: var(--accent);
    background: var(--chosen);
  }

  #pace[aria-pressed="true"]::before {
    content: "✓ " / "";
  }

  #progress {
    grid-area: count;
    color: var(--faint);
    font-size: 0.85em;
    text-align: center;
  }

  #speed {
    grid-area: speed;
    justify-self: end;
    padding: 0 22px 0 10px;
    background-position: right 9px center;
  }

  #transport {
    grid-area: transport;
    display: flex;
    gap: 4px;
  }

  #transport button {
    flex: 1;
    display: grid;
    place-items: center;
    min-width: 36px;
    padding: 0;
  }

  #transport svg {
    width: 20px;
    fill: currentColor;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  #play {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }

  #jumps {
    grid-area: jumps;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px;
    margin-top: 6px;
  }

  #jumps button {
    height: 34px;
    padding: 0 9px;
    font-size: 0.8em;
    white-space: nowrap;
  }

  @container controls (min-width: 34em) {
    #controls > div {
      grid-template:
        "timeline timeline timeline" auto
        "count transport speed" auto
        "jumps jumps jumps" auto / 1fr auto 1fr;
    }

    #progress {
      text-align: left;
    }

    #transport button {
      flex: none;
      width: 44px;
    }

    #transport #play {
      width: 68px;
    }
  }

  @container controls (min-width: 54em) {
    #controls > div {
      grid-template:
        "timeline timeline timeline timeline" auto
        "count transport jumps speed" auto / 1fr auto minmax(max-content, 1fr) auto;
    }

    #jumps {
      justify-content: end;
      margin: 0;
    }
  }

  #timeline {
    grid-area: timeline;
  }

  input[type="range"] {
    --bar: linear-gradient(90deg, var(--accent) var(--done, 0%), var(--line) 0);
    display: block;
    width: 100%;
    height: 30px;
    border-radius: 8px;
    background: var(--bar) center / calc(100% - var(--thumb)) 4px no-repeat;
    appearance: none;
    cursor: pointer;
  }

  /* A browser drops a whole rule if it does not know one selector, so these two stay apart. */
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 3px solid var(--page);
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }

  input::-moz-range-thumb {
    box-sizing: border-box;
    width: var(--thumb);
    height: var(--thumb);
    border: 3px solid var(--page);
    border-radius: 50%;
    background: var(--accent);
  }

  @media (forced-colors: active) {
    input[type="range"] {
      appearance: auto;
    }
  }

  #marks {
    position: relative;
    height: 18px;
    margin: 0 calc(var(--thumb) / 2) -4px;
  }

  /* The button is wider than the line that it shows, to be easy to hit. */
  #marks button {
    --line-height: calc(5px + 11px * var(--size));
    position: absolute;
    width: min(24px, var(--room));
    min-width: 0;
    height: 100%;
    padding: 0;
    border: 0;
    border-radius: 0;
    background: linear-gradient(var(--chain) 0 0) bottom / 3px var(--line-height) no-repeat;
    translate: -50%;
  }

  #marks button:hover {
    background-size: 6px var(--line-height);
  }

  #look {
    --line: var(--faint);
    position: absolute;
    right: 12px;
    bottom: 12px;
    width: min(14em, 50% - 56px);
  }

  #return {
    position: absolute;
    top: 8px;
    left: 50%;
    height: 36px;
    border-color: var(--accent);
    white-space: nowrap;
    translate: -50%;
  }
`;
