/// <reference lib="esnext.disposable" />

import type { Replay } from "../pkg/engine.js";

export { Accordion, Zuma } from "../pkg/engine.js";
export { answer, compare, gameOf, generate, replay, testInputs } from "../pkg/engine.js";
export type {
  Answer,
  AnswerOptions,
  Card,
  Chain,
  DealOptions,
  Diagnostic,
  Difference,
  Finding,
  Game,
  GameEvent,
  GenerateOptions,
  Judge,
  KnockonError,
  LoadOptions,
  Move,
  Pop,
  Progress,
  Replay,
  ReplayOptions,
  Rules,
  Shot,
  Solution,
  SolveOptions,
  Step,
  TaskOptions,
  Text,
  Warnings,
  When,
} from "../pkg/engine.js";

/** Where to open. The default is the start, or the wrong step of a finding's replay. */
export interface Place {
  step?: number;
  /** Accordion: the deck's number, from 1. */
  deck?: number;
}

export interface ViewerOptions extends Place {
  /** A tag such as `zh-CN`. The default is the browser's language. */
  language?: string;
  hasLanguageMenu?: boolean;
  /** Takes keys from here too, such as `window`. Otherwise they need the focus in the viewer. */
  keys?: EventTarget;
}

/** Sends "change" when its step, deck, speed or language changes, and when it starts or stops. */
export interface Viewer extends EventTarget {
  readonly step: number;
  /** The last step. */
  readonly steps: number;
  readonly deck: number | undefined;
  /** The track after the current step, or the top cards. */
  readonly position: string;
  readonly isPlaying: boolean;
  language: string;
  /** Shows another replay. */
  update(replay: Replay, place?: Place): void;
  /** Pauses at a step. Past the end means the end. */
  seek(step: number, deck?: number): void;
  /** Shows one step happening, and pauses after it. */
  watch(step: number): void;
  play(): void;
  pause(): void;
  /** Removes the viewer, with every listener and animation that it had. */
  destroy(): void;
}

/** Adds a viewer to an element, which it fills. If that has no height, the viewer takes 40 em. */
export function mount(element: Element, replay: Replay, options?: ViewerOptions): Viewer;
