export type Game = "accordion" | "zuma";

/** What moves with a top card: nothing, as in UVa 127, or its whole pile. */
export type Rules = "uva" | "classic";

/** POJ prints `piles` even for one pile. */
export type Judge = "uva" | "poj";

/** A text, or the bytes of a file in UTF-8, UTF-16 or GB18030. */
export type Text = string | Uint8Array | ArrayBuffer;

/** One of `A23456789TJQK`, then one of `CDHS`: the ten of hearts is `"TH"`. */
export type Card = string;

export interface When {
  /** When a step was played: milliseconds since the game began. It is saved with the step. */
  time?: number;
}

export interface Move extends When {
  /** The pile whose top card moves. */
  from: number;
  /** The pile that it lands on. */
  to: number;
}

/** A deal or a move of Accordion. */
export type GameEvent = When &
  (
    | { event: "deal"; card: Card }
    | { event: "move"; card: Card; onto: Card; from: number; to: number }
  );

/** A deal or a move, with all that is needed to draw it. */
export type Step = GameEvent & {
  /** The pile that the card now tops. */
  pile: number;
  /** How many cards went there. */
  cards: number;
  /** What a moved card shares with the one that it covered. */
  shared: "suit" | "rank" | null;
  uncovered: Card | null;
  /** Whether a pile was emptied, so that those to its right moved left. */
  closes_gap: boolean;
};

export interface DealOptions {
  /** A whole number from 0. */
  seed: number;
  /** From 1 to 52, which is the default. */
  cards?: number;
  rules?: Rules;
}

export interface LoadOptions {
  /** Which game to open, from 1, if the input has several. */
  deck?: number;
  /** The cards in each deck. The default is 52. */
  cards?: number;
  /** For a deck. A trace or a saved game has its own. */
  rules?: Rules;
  language?: string;
}

export interface Shot extends When {
  /** The index that the bead will have, from 0 to the track's length. */
  at: number;
  bead: string;
}

/** A run of beads that left the track. */
export interface Pop {
  /** The index of its first bead, just before it popped. */
  at: number;
  count: number;
  bead: string;
  /** How many of its beads were on each side of the shot, or of the gap that closed. */
  left: number;
  right: number;
}

/** A shot and all that it popped, which may be nothing. */
export interface Chain {
  shot: Shot;
  pops: Pop[];
}

/** A game's events, for `mount`. It is plain data, but its fields may change in any release. */
export interface Replay {
  game: Game;
}

/** How many bytes are read, or how many positions are searched. */
export interface Progress {
  done: number;
  total: number;
}

export interface CommonOptions {
  /** The language of messages: a tag such as `zh-CN`. The default is English. */
  language?: string;
  /** Called now and then during the work. Throw from it to stop the work. */
  onProgress?: (progress: Progress) => void;
}

export interface SolveOptions extends CommonOptions {
  /** When to give up. The default is 5,000,000. */
  maxPositions?: number;
}

/** A win, a proof that there is none, or neither. Each of `moves` can be passed to `play`. */
export type Solution<M> =
  { result: "won"; moves: M[] } | { result: "lost"; reasons: string[] } | { result: "unknown" };

export interface ReadOptions extends CommonOptions {
  game: Game;
  /** For decks: `uva`, unless they are in Solvitaire's form. A trace or a saved game has its own. */
  rules?: Rules;
  judge?: Judge;
  /** The cards in each deck. The default is 52. */
  cards?: number;
}

export interface ReplayOptions extends ReadOptions {
  /** A title for the viewer, such as the name of the file. */
  name?: string;
}

export interface AnswerOptions extends ReadOptions {
  /** Zuma: print only the last track. The default is to do so past 10,000 beads or shots. */
  final?: boolean;
  /** No line is started once the output has this many bytes. The default is 256 MiB. */
  maxOutput?: number;
}

export interface Answer {
  output: string;
  /** Whether it is Zuma's last track alone. */
  isFinal: boolean;
  /** Whether lines were left out because of `maxOutput`. */
  isCut: boolean;
  warnings: Warnings;
}

/** Sizes go up to 1,000,000. The defaults are 1 deck of 52 cards, or 30 beads, 20 shots and 4 colors. */
export interface GenerateOptions {
  game: Game;
  /** A whole number from 0. */
  seed: number;
  decks?: number;
  cards?: number;
  beads?: number;
  shots?: number;
  colors?: number;
}

/** A problem as a judge sets it. */
export interface TaskOptions {
  game: Game;
  judge?: Judge;
  /** Zuma: the program prints only the last track. */
  final?: boolean;
  /** Zuma: blanks at a line's end count, as they always do for Accordion. */
  strict?: boolean;
  language?: string;
}

/** What is wrong with a program's output, if anything. */
export interface Finding {
  verdict: "AC" | "WA" | "PE" | "RE" | "OLE";
  /** The verdict in words. */
  headline: string;
  /** The known mistakes that the output bears out. A name is the same in every language. */
  mistakes: { name: string; advice: string }[];
  /** The first wrong line. A second is the first that is still wrong with the format put right. */
  differences: Difference[];
  /** A sentence: when the program goes wrong. */
  trigger: string | null;
  notes: string[];
  /** The right steps that lead to the wrong line, as text. It may be empty. */
  steps: string;
  /** The right game beside the output, for `mount`, unless the output is right. */
  replay: Replay | null;
}

export interface Difference {
  /** In the text as it was given, from 1. */
  line: number;
  /** With its line end, or `null` if the output should have ended. */
  expected: string | null;
  /** With its line end, or `null` if the output ended too soon. */
  got: string | null;
  /** Where they differ. Each mark is a range of characters in `expected`, and one in `got`. */
  marks: { start: number; end: number }[][];
}

/** An error or a warning about one place in a text. */
export interface Diagnostic {
  /** Both count from 1, and a column is a character. */
  line: number;
  column: number;
  /** The offending text, and what stands on each side of it. */
  before: string;
  marked: string;
  after: string;
  message: string;
  /** What was expected there. */
  label: string;
  help: string | null;
  /** If the only deck is too short, its length: pass that as `cards` to read it. */
  shortDeck: number | null;
}

/** What is legal but suspicious: the first few in full, and a count of the rest. */
export interface Warnings {
  first: Diagnostic[];
  omitted: number;
}

/** What the engine throws. */
export interface KnockonError extends Error {
  name: "KnockonError";
  code: "illegal-move" | "bad-input" | "bad-argument" | "too-large" | "unclear" | "solver";
  /** Where a text is at fault. */
  diagnostic?: Diagnostic;
}
