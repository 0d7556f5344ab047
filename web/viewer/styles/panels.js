// The lines of text, the list of steps and the help.

import { css } from "../../common/sheet.js";

export const PANELS = css`
  #readout,
  #against {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: 0 10px;
  }

  #readout {
    padding-top: 4px;
    border-top: 1px solid var(--line);
  }

  .line {
    /* The space at the end of a full row needs room too. */
    padding-right: 1ch;
    font:
      0.85em/1.5 ui-monospace,
      monospace;
    font-variant-ligatures: none;
    white-space: break-spaces;
    overflow-wrap: anywhere;
  }

  #track {
    /* A row that goes on fades out, where a scroll bar would not fit. */
    padding-right: 3em;
    mask: linear-gradient(to left, #0000, #000 3em);
    overflow-x: auto;
    scrollbar-width: none;
    outline-offset: -2px;
    white-space: nowrap;
  }

  #track,
  #answer {
    user-select: all;
  }

  #meta {
    max-height: 4.5em;
    overflow-y: auto;
    word-break: normal;
  }

  #too-long {
    color: var(--faint);
    user-select: none;
  }

  .copy {
    height: 28px;
    padding: 0 6px;
    border-color: transparent;
    background: none;
    color: var(--accent);
    font-size: 0.85em;
  }

  #against {
    padding: 6px 8px 6px 12px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  #against.differs {
    border-color: var(--wrong);
  }

  #report,
  #this-line,
  #departure {
    grid-column: 1 / -1;
    font-size: 0.9em;
  }

  #report {
    padding: 4px 0 6px;
    border-bottom: 1px solid var(--line);
    overflow-wrap: anywhere;
  }

  #against #departure {
    font-weight: 400;
  }

  #report summary {
    cursor: pointer;
  }

  #report div {
    display: grid;
    gap: 4px;
    max-height: 7.5em;
    margin-top: 4px;
    overflow-y: auto;
  }

  #this-line {
    display: flex;
    align-items: center;
    flex-wrap: wrap;
    justify-content: space-between;
    gap: 2px 8px;
    min-height: 34px;
  }

  .differs #verdict,
  .wrong {
    color: var(--wrong);
    font-weight: 700;
  }

  #to-wrong {
    flex: 0 1 auto;
    height: auto;
    min-height: 32px;
  }

  #right {
    --tone: var(--accent);
  }

  @container viewer (width < 30em) or (height < 30em) {
    #against h3,
    #readout h3 {
      width: min-content;
      word-break: keep-all;
      line-height: 1.15;
    }
  }

  /* A track has no words to keep whole. */
  .zuma .line {
    word-break: break-all;
  }

  /* On a phone, each of the two lines gets the whole width, under its label. */
  @container viewer (width < 30em) {
    #against {
      grid-template-columns: minmax(0, 1fr) auto;
      grid-auto-flow: dense;
    }

    #against h3 {
      width: auto;
    }

    #against .line {
      grid-column: 1 / -1;
    }
  }

  #list {
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }

  #list h3 {
    padding: 12px 14px 8px;
  }

  #steps {
    flex: 1;
    overflow-y: auto;
    overflow-anchor: none;
    contain: strict;
    outline-offset: -2px;
    scrollbar-width: thin;
  }

  #steps-extent {
    overflow: clip;
  }

  #steps-rows {
    padding: 0 6px;
  }

  .step {
    height: var(--row);
    padding: 0 8px;
    overflow: hidden;
    border-radius: 8px;
    font-size: 0.875em;
    line-height: var(--row);
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }

  .step::before {
    content: attr(data-step);
    display: inline-block;
    width: calc(var(--digits) * 1ch);
    margin-right: 12px;
    color: var(--faint);
    font-size: 0.9em;
    text-align: right;
  }

  @container viewer (53em <= width < 64em) {
    .step {
      padding: 0 4px;
      font-size: 0.8em;
    }
  }

  @media (hover: hover) {
    .step:hover {
      background: var(--page);
    }
  }

  .step[aria-selected="true"] {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
    background: var(--chosen);
    font-weight: 600;
  }

  dialog {
    width: min(30em, 100vw - 24px);
    margin: auto;
    padding: 22px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
    color: inherit;
    font-size: 0.95em;
  }

  dialog::backdrop {
    background: #0009;
  }

  dialog > * + * {
    margin-top: 14px;
  }

  dialog > :first-child {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 8px 16px;
  }
`;
