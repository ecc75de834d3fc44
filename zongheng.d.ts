// Types for pages that load zongheng.js. docs/embedding.md explains each member.

declare namespace Zongheng {
  type Topic = "queens" | "magic" | "figure";
  /** A safe integer, or else text such as "3/2". */
  type Value = number | string;
  type Square = [x: number, y: number];

  interface State {
    topic: Topic;
    view: string;
    method: string;
    n: number;
    step: number;
    steps: number;
    caption: string;
    playing: boolean;
    link: string;
  }

  interface Board extends HTMLElement {
    /** Null until `Zongheng.ready`. */
    readonly state: State | null;
    seek(step: number | "end"): void;
    play(): void;
    pause(): void;
  }

  interface Refusal extends Error {
    code: string;
  }

  interface Options<T extends Topic> {
    topic?: T;
    /** The language of notes and of a refusal's message. */
    lang?: string;
  }

  interface ConstructOptions<T extends Topic> extends Options<T> {
    method?: string;
    /** For the method "rule", such as "y = 3x", or for "walk". docs/rules.md has the language. */
    rule?: string;
    n?: number;
  }

  interface SequenceOptions {
    /** The numbers to write in place of 1, 2, 3…, such as "2, 4, ..., 18" or "1/2, 1, ...". docs/methods.md says which will do. */
    numbers: readonly Value[] | string;
  }

  interface CheckOptions<T extends Topic> extends Options<T> {
    /** A board in any form that Play can paste, or the bytes of a file. */
    text: string | Uint8Array;
    /** The size, where the text leaves it open. A board of another size is refused. */
    n?: number;
  }

  interface CompleteOptions<T extends Topic> extends Partial<CheckOptions<T>> {
    /** A list, text such as "1-9" or "2, 4, ..., 18", "any", "consecutive", "whole" (from 1) or "primes". */
    numbers?: readonly Value[] | string;
    sum?: Value;
    signal?: AbortSignal;
  }

  interface AnalyseOptions extends CompleteOptions<Topic> {
    /** In reading order for a square. A string may also be a linear expression, such as "2x + 1". */
    cells?: readonly (Value | null)[];
    /** A figure's lines, as cells counted from 0. */
    lines?: readonly (readonly number[])[];
    /** In place of `lines`: groups of lines, each with a common sum of its own. `sums` is then the first group's. */
    groups?: readonly { lines: readonly (readonly number[])[]; sum?: Value }[];
    /** In place of `lines`: a ready figure, such as "star-12". */
    figure?: string;
    repeats?: boolean;
    diagonals?: boolean;
    operation?: "sum" | "product";
    /** An expression in the letters, or "sum", "largest-sum", "smallest-sum", "ways" or "different-ways". */
    ask?: string;
    blocked?: readonly Square[];
    /** An amazon moves as a queen and as a knight. */
    piece?: "queen" | "rook" | "bishop" | "knight" | "king" | "amazon";
    /** The board's height, if that is not its width `n`. */
    rows?: number;
    /** Joins the opposite edges. */
    torus?: boolean;
    /** "most": no piece attacks another. "guard": every square is occupied or attacked. "guard-apart": both. */
    goal?: "most" | "guard" | "guard-apart";
    /** How many pieces to place. By default it is n for plain queens, and otherwise the best number. */
    pieces?: number;
  }

  /** Whatever was not proved is null. */
  interface Analysis extends Pick<MagicCompletion, "notes" | "assumed" | "searchedUpTo"> {
    /** Turns and flips are counted. */
    count: bigint | "infinite" | null;
    /** The count when turns and flips that keep the task are taken as the same. */
    unique: bigint | null;
    /** For the topic "queens": the stated number of pieces, or else the most, or the fewest that guard. */
    pieces?: number | null;
    /** For the topic "queens": the squares of one solution. */
    squares?: Square[] | null;
    /** One filling, in the order of `cells`. For plain queens, each column's y. Other pieces have only `squares`. */
    example: Value[] | null;
    sums: Value[] | "any" | null;
    answers: Value[] | "any" | null;
  }

  /** Names a queens method, or gives a rule as a pupil would type it. */
  type ProveOptions = ({ rule: string } | { method: string }) & { topic?: "queens"; torus?: boolean; lang?: string; signal?: AbortSignal };

  /**
   * From the size `from` on, the rule gives a solution exactly when n mod `modulus` is one of
   * `remainders`. `below` lists the smaller sizes at which it gives one.
   */
  type Proof = { status: "proved"; modulus: number; remainders: number[]; from: number; below: number[] } | { status: "not-proved"; reason: string };

  interface CountOptions extends Pick<Options<"queens">, "lang"> {
    n: number;
    /** One for each core by default. With 0 the page itself counts, in short slices. */
    workers?: number;
    signal?: AbortSignal;
    onProgress?(progress: CountProgress): void;
  }

  interface ExportOptions extends Pick<Options<Topic>, "lang"> {
    format: "svg" | "png" | "csv" | "latex";
    /** A whole address such as `state.link`, or only its keys: "method=siamese&n=5&step=end". */
    link: string | URL;
  }

  /** Of the link's steps `from` to `to`, which may be 500. */
  interface SlidesOptions extends Omit<ExportOptions, "format"> {
    format: "gif" | "pptx";
    /** True unless it is given. */
    captions?: boolean;
    signal?: AbortSignal;
    onProgress?(progress: { fraction: number }): void;
  }

  /** Plain words, or each language's by its tag. */
  type Text = string | Record<string, string>;

  /** docs/activities.md explains each field. */
  interface Activity {
    zongheng: "activity";
    v: 1;
    title?: Text;
    pages: readonly { text?: Text; link?: string; picture?: "lo-shu"; question?: { answer: Value; choices?: readonly Text[] } }[];
  }

  interface ScormOptions extends Pick<Options<Topic>, "lang"> {
    format: "scorm";
    /** Or a built-in one's id, its file's text, or its link. */
    activity: Activity | string;
  }

  interface Result {
    /** A built-in activity's id, or another's fingerprint. */
    activity: string;
    name: string;
    /** The one on show, from 1. */
    page: number;
    pages: { outcome: "alone" | "hinted" | "shown" | "open"; hints: number; misses: number }[];
    /** Of the `scored` pages that ask something, those done alone or with hints. */
    score: number;
    scored: number;
  }

  interface CountProgress {
    /** The share of the work that is done. It is 1 in the last call. */
    fraction: number;
    /** The solutions so far. */
    found: bigint;
    /** The boards sifted so far: those with no clash in either half. */
    effort: bigint;
    elapsedMs: number;
    remainingMs: number;
    /** 0 while the page itself counts. */
    workers: number;
    simd: boolean;
  }

  interface QueensCheck {
    n: number;
    queens: Square[];
    verdict: "solved" | "conflict" | "incomplete";
    conflicts: [Square, Square][];
    notes: string[];
  }

  interface FigureCheck {
    n: number;
    cells: (Value | null)[];
    verdict: "magic" | "magic-with-repeats" | "not-magic" | "incomplete";
    constant: Value | null;
    notes: string[];
  }

  interface MagicCheck {
    n: number;
    rows: (Value | null)[][];
    verdict: "magic" | "magic-with-repeats" | "semi-magic" | "not-magic" | "incomplete";
    constant: Value | null;
    normal: boolean;
    associative: boolean;
    pandiagonal: boolean;
    mostPerfect: boolean;
    bimagic: boolean;
    concentric: boolean;
    notes: string[];
  }

  type Status = "none" | "one" | "many" | "at-least-one" | "gave-up";

  interface Completion {
    status: Status;
    /** Each guess that was made, in words. */
    notes: string[];
  }

  interface MagicCompletion extends Completion {
    rows: Value[][] | null;
    /** Present when a search of the whole numbers or the primes had to stop at this number. */
    searchedUpTo?: number;
    /** Present when no `numbers` were given and 1 to n² was taken. */
    assumed?: {
      numbers: string;
      /** The status is "none", but would not be with `numbers: "any"`. */
      otherNumbersWouldDo: boolean;
    };
  }

  const ready: Promise<void>;
  function construct(options: ConstructOptions<"queens">): { valid: boolean; ys: Int32Array };
  /** The numbers come as `Int32Array`s if they all fit, and otherwise as arrays in which a fraction is a string. */
  function construct(options: ConstructOptions<"magic"> & SequenceOptions): { valid: boolean; rows: (Int32Array | Value[])[] };
  function construct(options: ConstructOptions<"figure"> & SequenceOptions): { valid: boolean; cells: Int32Array | Value[] };
  function construct(options: ConstructOptions<"magic">): { valid: boolean; rows: Int32Array[] };
  function construct(options: ConstructOptions<"figure">): { valid: boolean; cells: Int32Array };
  function check(options: CheckOptions<"queens">): QueensCheck;
  function check(options: CheckOptions<"magic">): MagicCheck;
  /** `text` must be a link. */
  function check(options: CheckOptions<"figure">): FigureCheck;
  function complete(options: CompleteOptions<"queens">): Promise<Completion & { ys: number[] | null }>;
  function complete(options: CompleteOptions<"magic">): Promise<MagicCompletion>;
  function analyse(options: AnalyseOptions): Promise<Analysis>;
  function prove(options: ProveOptions): Promise<Proof>;
  function count(options: CountOptions): Promise<{ total: bigint; unique: bigint }>;
}

// `export` is a reserved word, so it takes an export list. That would hide any other member of its block.
declare namespace Zongheng {
  function exportFile(options: ExportOptions | SlidesOptions | ScormOptions): Promise<Blob>;
  export { exportFile as export };
}

interface HTMLElementTagNameMap {
  "zongheng-board": Zongheng.Board;
}

interface GlobalEventHandlersEventMap {
  "zongheng-step": CustomEvent<Zongheng.State>;
  "zongheng-solved": CustomEvent<Zongheng.State>;
  "zongheng-result": CustomEvent<Zongheng.Result>;
}
