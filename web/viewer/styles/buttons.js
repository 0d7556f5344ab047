// Buttons, menus and keys.

import { css } from "../../common/sheet.js";

export const BUTTONS = css`
  button,
  select {
    flex: none;
    min-width: 44px;
    height: 44px;
    padding: 0 12px;
    border: 1px solid var(--line);
    border-radius: 22px;
    background: var(--panel);
    color: inherit;
    font: inherit;
    font-size: 0.9em;
    cursor: pointer;
    touch-action: manipulation;
  }

  select {
    --arrow: url("data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 10 6'><path d='M1 1l4 4 4-4' fill='none' stroke='gray' stroke-width='1.6'/></svg>");
    padding: 0 30px 0 14px;
    background: var(--arrow) right 14px center / 10px no-repeat var(--panel);
    appearance: none;
  }

  button[aria-disabled="true"] {
    opacity: 0.4;
    cursor: default;
  }

  @media (hover: hover) {
    :is(button, select):not([aria-disabled="true"]):hover {
      border-color: var(--accent);
    }
  }

  :focus-visible {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }

  kbd {
    padding: 1px 7px;
    border: 1px solid var(--line);
    border-bottom-width: 2px;
    border-radius: 6px;
    font: inherit;
    font-size: 0.85em;
  }

  @media (forced-colors: active) {
    select {
      appearance: auto;
    }
  }
`;
