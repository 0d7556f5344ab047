// The canvas that the track is painted on, and a bead among words.

import { css } from "../../common/sheet.js";

export const TRACK = css`
  .zuma #stage {
    overflow: hidden;
    background: var(--ground);
  }

  canvas {
    display: block;
    width: 100%;
    height: 100%;
  }

  /* Inline, so that a line never breaks between a bead and its comma. Equal widths keep it round. */
  .bead {
    margin: 0 0.1em;
    padding: 0.22em 0.5em;
    border-radius: 50%;
    box-shadow: inset 0 -0.15em 0.25em #0003;
    font:
      700 0.9em ui-monospace,
      monospace;
  }
`;
