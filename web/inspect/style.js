// The look of the page. The colors are those of every page.

import { css } from "../common/sheet.js";

export const PAGE = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }

  body {
    --mono: ui-monospace, "Cascadia Mono", Consolas, "DejaVu Sans Mono", monospace;
    --lit: color-mix(in srgb, var(--gold) 30%, transparent);
    --alarm: color-mix(in srgb, var(--wrong) 10%, var(--panel));
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 10px;
    height: 100dvh;
    padding: 10px 20px;
    background: var(--page);
    color: var(--ink);
    font:
      1em/1.4 system-ui,
      sans-serif;
    font-variant-numeric: tabular-nums;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  header select {
    height: 36px;
  }
  h1 {
    font-size: 1.3em;
  }
  h2 {
    padding: 8px 14px 4px;
    color: var(--faint);
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
  code,
  pre,
  dl,
  #values,
  .number {
    font-family: var(--mono);
  }

  main {
    display: grid;
    grid-template:
      "findings findings findings" auto
      "code list list" auto
      "code variables right" minmax(13.5em, 1fr) / minmax(0, 5fr) minmax(0, 2.6fr) minmax(0, 3.8fr);
    gap: 10px;
    overflow-y: auto;
  }

  section {
    min-height: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  section:focus-visible,
  section > :focus-visible,
  .finding:focus-visible {
    outline-offset: -2px;
  }

  #findings {
    grid-area: findings;
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }

  .finding {
    flex: 1 1 20em;
    height: auto;
    padding: 7px 14px;
    border-left: 5px solid var(--faint);
    border-radius: 10px;
    text-align: left;
    overflow-wrap: anywhere;
  }
  .finding.fault {
    border-left-color: var(--wrong);
  }
  .finding[aria-current] {
    background: var(--alarm);
  }
  .finding code {
    font-weight: 700;
  }

  #code,
  #right {
    display: flex;
    flex-direction: column;
    overflow: hidden;
  }
  #code {
    grid-area: code;
    contain: size;
  }
  #source {
    position: relative;
    flex: 1;
    padding-bottom: 10px;
    overflow: auto;
    font-size: 13px;
    line-height: 1.6;
  }

  .row {
    display: flex;
    cursor: pointer;
  }
  .row code {
    padding-right: 8px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
    tab-size: 4;
  }
  .row:hover {
    background: var(--page);
  }
  .row[aria-current],
  #values {
    background: var(--chosen);
    box-shadow: inset 4px 0 var(--accent);
  }
  .number {
    flex: none;
    width: 3.6em;
    padding-right: 1em;
    color: var(--faint);
    text-align: right;
    user-select: none;
  }
  .row.witness .number {
    color: var(--ink);
    font-weight: 700;
  }
  .row.fault .number {
    color: var(--wrong);
    font-weight: 700;
  }
  .row.fault .number::before {
    content: "● ";
  }

  #values {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding: 2px 8px 6px 3.6em;
  }
  #values:empty {
    display: none;
  }
  #values span {
    padding: 0 7px;
    border-radius: 6px;
    background: var(--panel);
    font-size: 12px;
    overflow-wrap: anywhere;
  }
  #values .changed,
  dd.changed {
    color: var(--chain);
    font-weight: 700;
  }

  #list {
    grid-area: list;
  }

  #variables {
    grid-area: variables;
    overflow: auto;
    padding-bottom: 8px;
  }
  dl {
    display: grid;
    grid-template-columns: max-content minmax(0, 1fr);
    gap: 0 12px;
  }
  dl,
  pre {
    padding: 0 14px;
    font-size: 13px;
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  #variables div {
    display: inline-block;
    max-width: 100%;
    min-width: 50%;
    vertical-align: top;
  }
  dt {
    color: var(--accent);
  }

  #right {
    grid-area: right;
  }
  #replay {
    flex: 1;
    min-height: 0;
  }

  footer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 16px;
  }
  #buttons {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 6px;
  }
  kbd::before {
    content: attr(data-sign);
  }
  #buttons button {
    display: flex;
    align-items: center;
    gap: 7px;
  }
  #line-back,
  #line-on {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  #slider {
    flex: 1;
    min-width: 8em;
    accent-color: var(--accent);
  }
  #status {
    min-width: 19em;
    color: var(--faint);
    font-size: 0.9em;
    text-align: right;
  }

  @media (width < 56em) {
    body {
      padding: 8px;
    }
    main {
      grid-template: "findings" max-content "list" max-content "code" 20em "variables" max-content "right" 16em / minmax(
          0,
          1fr
        );
    }
    #buttons {
      flex-basis: 100%;
    }
    #buttons kbd {
      display: none;
    }
    #buttons [id$="back"]::before {
      content: "‹";
    }
    #buttons [id$="on"]::after {
      content: "›";
    }
    #buttons button {
      gap: 3px;
      padding: 0 8px;
      font-size: 0.8em;
    }
    #status {
      min-width: 0;
      font-size: 0.8em;
    }
  }
`;

/** Leaves the viewer its stage and its caption. */
export const BARE_VIEWER = css`
  #viewer#viewer {
    display: block;
    padding: 0 10px;
    overflow: hidden;
    background: none;
  }
  #viewer #main {
    display: flex;
    height: 100%;
    min-height: 0;
  }
  #viewer > :not(#main),
  #main > :not(#scene, #caption) {
    display: none !important;
  }
  #viewer #main > #scene {
    position: relative;
    height: auto;
    min-height: 0;
  }
  #viewer #caption {
    min-height: 2.6em;
    font-size: 0.85em;
  }
`;
