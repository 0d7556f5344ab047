// Where the parts of a viewer go. Sizes follow the viewer's own element, not the window.

import { css } from "../../common/sheet.js";

export const LAYOUT = css`
  :host {
    /* Nothing is inherited from the page around it. */
    all: initial;
    display: block;
    height: 100%;
    container: viewer / size;
    contain-intrinsic-size: 60em 40em;
    color-scheme: light dark;
  }

  * {
    box-sizing: border-box;
    margin: 0;
  }

  [hidden] {
    display: none !important;
  }

  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }

  #viewer {
    --thumb: 18px;
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template: minmax(min-content, 1fr) / minmax(0, 1fr) clamp(16em, 28cqw, 19em);
    gap: 10px 20px;
    height: 100%;
    padding: 12px 20px;
    overflow-y: auto;
    outline: none;
    background: var(--page);
    color: var(--ink);
    font:
      1em/1.4 system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
  }

  #main {
    display: flex;
    flex-direction: column;
    gap: 6px;
  }

  #header {
    display: flex;
    align-items: center;
    gap: 2px 8px;
  }

  h2 {
    font-size: 1.4em;
    white-space: nowrap;
  }

  h3 {
    color: var(--faint);
    font-size: 0.8em;
  }

  #about {
    flex: 1;
    display: flex;
    gap: 10px;
    min-width: 0;
    margin-left: 6px;
    font-size: 0.9em;
  }

  /* Only the file's name is ever cut short. */
  #name {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  #facts {
    flex: none;
    max-width: 100%;
    color: var(--faint);
  }

  #notice:not(:empty) {
    padding: 6px 12px;
    border: 1px solid var(--chain);
    border-radius: 8px;
    font-size: 0.9em;
    overflow-wrap: anywhere;
  }

  #note {
    color: var(--faint);
    font-size: 0.8em;
  }

  :is(#name, #note):empty {
    display: none;
  }

  #scene {
    position: relative;
    flex: 1;
    min-height: 11em;
  }

  #stage {
    position: absolute;
    inset: 0;
    border-radius: var(--radius);
    contain: strict;
    touch-action: pan-y pinch-zoom;
    user-select: none;
    -webkit-user-select: none;
  }

  #stage.movable {
    touch-action: pinch-zoom;
    cursor: grab;
  }

  /* There is room for most sentences, so that the stage does not jump as they change. */
  #caption {
    align-content: center;
    min-height: 3.2em;
    font-size: 1.05em;
    line-height: 1.5;
    text-align: center;
    text-wrap: balance;
  }

  .chain {
    color: var(--chain);
    font-weight: 700;
    white-space: nowrap;
  }

  /* The list of steps goes below. Its heading peeks in, and more of it in a tall viewer. */
  @container viewer (width < 53em) or (height < 30em) {
    #viewer {
      grid-template: max-content minmax(min(18em, 80cqh), 1fr) / minmax(0, 1fr);
      padding: 8px 10px;
    }

    #main {
      min-height: min(100cqh - 3.4em, 100svh - 3.4em, 44em);
    }
  }

  /* The header has little room: the viewer is narrow, or the list only just fits beside it. */
  @container viewer (width < 44em) or (53em <= width < 60em) or (height < 30em) {
    #header {
      flex-wrap: wrap;
      column-gap: 4px;
    }

    h2 {
      flex: 1;
      font-size: 1.1em;
    }

    #header :is(button, select) {
      min-width: 38px;
      height: 38px;
    }

    #deck {
      flex: 4 1 0;
      width: 0;
      max-width: max-content;
      text-overflow: ellipsis;
      padding: 0 22px 0 10px;
      background-position: right 9px center;
      font-size: 0.8em;
    }

    /* A globe stands for the language's name. */
    #language {
      width: 38px;
      padding: 0;
      background: url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 20 20' fill='none' stroke='gray' stroke-width='1.5'><circle cx='10' cy='10' r='9'/><ellipse cx='10' cy='10' rx='4' ry='9'/><path d='M1 10h18'/></svg>")
        center / 20px no-repeat var(--panel);
      color: transparent;
    }

    #language option {
      color: var(--ink);
    }

    #about {
      flex-basis: 100%;
      order: 1;
      margin: 0;
      font-size: 0.8em;
    }
  }

  @container viewer (width < 34em) {
    /* Enough for 52 piles, unless a comparison needs the room. */
    .accordion #notice + #scene {
      min-height: 18em;
    }
  }

  @container viewer (width < 44em) or (height < 30em) {
    #caption {
      min-height: 4.6em;
      font-size: 0.9em;
    }
  }

  /* A phone on its side: the stage on the left, and all else beside it. */
  @container viewer (height < 30em) and (width >= 32em) {
    #main {
      display: grid;
      grid-template-columns: minmax(0, 1fr) 19em;
      align-content: start;
      gap: 2px 10px;
    }

    #main > * {
      grid-column: 2;
    }

    #main > #scene {
      position: sticky;
      top: 0;
      grid-area: 1 / 1 / span 8;
      height: calc(100cqh - 16px);
    }

    #main > :is(#caption, #against, #readout, #note) {
      order: 1;
    }
  }
`;
