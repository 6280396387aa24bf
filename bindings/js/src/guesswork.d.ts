/** Twenty Questions that forgives wrong answers and learns, with no server and no network. */

export type Answer = "yes" | "probably" | "unknown" | "probably_not" | "no";
export type Status = "applied" | "pending" | "rejected" | "reverted" | "withdrawn" | "not_kept";

/** An answer, a truth value, or a word that a player typed, such as "y" or "idk". */
export type Given = Answer | boolean | (string & {});

/** A question or a guess with its answer, as requests take one. */
export type Step = { question: string; answer: Answer } | { guess: string; answer: "yes" | "no" };

/** Something that a player may think of. */
export interface Thing {
  name: string;
  /** The name with its article: "an owl". */
  phrase: string;
  /** A few words, or nothing. */
  description: string;
  /** An emoji, or nothing. */
  picture: string;
  themes: string[];
}

/** A thing that the player may have in mind. */
export interface Candidate {
  thing: Thing;
  probability: number;
}

/** An answer, with the words for its button in the game's language. */
export interface Choice {
  answer: Answer;
  label: string;
}

/** What a finished game taught. */
export interface Lesson {
  thing: Thing;
  status: Status;
  /** Whether the thing was not known before. */
  new: boolean;
  /** What became of the lesson, as a sentence for the player. */
  text: string;
  /** Other known things that the name may have meant. Teach again to choose one. */
  similar: Thing[];
  /** A thing that no question tells from this one. See {@link Game.distinguish}. */
  twin: Thing | null;
}

/** A turn of the reversed game, as the engine words it. */
export interface Fact {
  question: string;
  answer: Answer;
  /** Whether the player may dispute it now. */
  disputable: boolean;
  /** What became of the lesson, if they have. */
  dispute: Status | null;
}

/** A lesson, as the engine's owner reviews it. */
export interface LessonRecord {
  id: number;
  /** When it arrived, as `2026-01-31T12:00:00Z`. */
  time: string;
  status: Status;
  /** One line, which holds every new text that players would be shown. */
  summary: string;
  steps: string[];
}

export interface EngineOptions {
  /** A sheet in place of the built-in pack: the text of CSV or TSV, or any sheet's bytes. */
  sheet?: string | Uint8Array | ArrayBuffer;
  /** The text of the sheet's columns file. */
  columns?: string;
  /** The sheet's language, such as "es", if it is not the one that it seems. */
  language?: string;
  /** Lessons that {@link Engine.save} gave. */
  saved?: string;
  /** Which lessons wait for {@link Engine.approve}. By default, those that bring new text. */
  review?: "new_text" | "all" | "none";
  /** Whether games teach at all. They do by default. */
  learn?: boolean;
}

export interface GameOptions {
  /** One of {@link Engine.themes}, which the things are limited to. */
  theme?: string;
  /** Games differ unless they are given a seed. */
  seed?: number | bigint;
  /** 20 by default. */
  turns?: number;
  /** How many of the turns may be guesses. 3 by default. */
  guesses?: number;
}

export interface ReverseOptions extends Pick<GameOptions, "theme" | "seed"> {
  /** A date such as "2026-01-31", whose puzzle the game is. */
  day?: string;
}

/** Something was refused, and nothing was changed. */
export class GuessworkError extends Error {
  constructor(message: string, code: string);
  /** That of the request, or for a game `unknown_game`, `wrong_move` or `bad_text`. */
  readonly code: string;
}

/** Knowledge, and what games have taught it. Make one, and share it among games. */
export class Engine {
  private constructor();
  /** Opens the built-in pack, or a sheet in its place. Lessons are kept in memory. */
  static create(options?: EngineOptions): Promise<Engine>;

  /** The themes that a game may keep to. */
  readonly themes: string[];
  /** The code of the language that players read. */
  readonly language: string;
  /** What could have been read otherwise in the sheet, and its faults. */
  readonly notes: string[];

  /** Starts a game, with options or with just a theme. */
  start(options?: GameOptions | string): Game;
  /** The game that {@link Game.save} wrote. One from other knowledge throws `unknown_game`. */
  resume(string: string): Game;
  /** Starts a game in which the player asks, with options or with just a theme. */
  reverse(options?: ReverseOptions | string): ReverseGame;
  /** The game that {@link ReverseGame.save} wrote. */
  resumeReverse(string: string): ReverseGame;
  /** Answers any JSON request, such as `{ op: "next", history: [] }`. */
  request<Reply = Record<string, any>>(request: { op: string; [field: string]: unknown }): Reply;

  /** The lessons, oldest first: only those that wait if `pending`, and only the `last` few. */
  lessons(which?: { pending?: boolean; last?: number }): LessonRecord[];
  /** Puts waiting, rejected or reverted lessons in force: all of these, or none. */
  approve(...ids: number[]): void;
  /** Turns waiting lessons away. */
  reject(...ids: number[]): void;
  /** Takes lessons out of force, as if they had never been taught. */
  revert(...ids: number[]): void;
  /** Every lesson, waiting ones too, as JSON for {@link EngineOptions.saved}. */
  save(): string;
}

/** One game of Twenty Questions, from {@link Engine.start} or {@link Engine.resume}. */
export class Game {
  private constructor();

  /** The question or the guess that waits for an answer, until the game has finished. */
  readonly question: string | null;
  /** What to show the player: the question, or else how the game came out. */
  readonly text: string;
  /** The answers that may be given: five to a question, two to a guess, and then none. */
  readonly choices: Choice[];
  /** The thing that is being guessed, or was found. */
  readonly guess: Thing | null;
  /** Which turn this is, from 1, or how many a finished game took. */
  readonly turn: number;
  /** How many turns the game allows. */
  readonly turns: number;
  /** How sure the engine is of its likeliest thing, from 0 to 100. */
  readonly progress: number;
  /** Up to five of the likeliest things, best first. */
  readonly candidates: Candidate[];
  /** The steps so far, as {@link Engine.request} takes them. */
  readonly history: Step[];
  /** Whether the engine has found the thing or given up. */
  readonly finished: boolean;
  /** Whether the engine has found the thing. */
  readonly won: boolean;
  /** Whether the engine has given up with something left to try. */
  readonly canPlayOn: boolean;
  /** What the game taught, after a win or after {@link teach}. */
  readonly lesson: Lesson | null;

  /** Answers the question or the guess. */
  answer(answer: Given): void;
  /** Takes the last answer back, and with it the lesson of a finished game. */
  back(): void;
  /** Gives the engine more turns after it has given up. */
  playOn(): void;
  /** Says what the thing was, after a loss. Teaching again replaces the lesson. */
  teach(name: string): Lesson;
  /** Adds a question that tells the taught thing, whose answer this is, from its twin. */
  distinguish(question: string, answer: Given): Lesson;
  /** The game as a short string, for {@link Engine.resume} in this process or another. */
  save(): string;
}

/** The engine thinks of something, and the player asks. From {@link Engine.reverse}. */
export class ReverseGame {
  private constructor();

  /** What to show the player: the engine's reply, with the question that it answered. */
  readonly text: string;
  /** Questions to offer: good first ones, a hint, or what the player may have meant. */
  readonly suggestions: string[];
  /** One for each turn so far. */
  readonly facts: Fact[];
  /** Which turn is next, from 1, or how many a finished game took. */
  readonly turn: number;
  /** How many turns the game allows. */
  readonly turns: number;
  /** How many things no answer has ruled out. */
  readonly fitting: number;
  /** Whether the player has found the thing, run out of turns or given up. */
  readonly finished: boolean;
  /** Whether the player has found the thing. */
  readonly found: boolean;
  /** What the engine was thinking of, once the game has finished. */
  readonly thing: Thing | null;
  /** The result of a finished daily puzzle, which gives nothing away. */
  readonly result: string | null;

  /** Asks or guesses in the player's own words. With no answer, no turn is used. */
  ask(text: string): Answer | null;
  /** A good question, if one is left. It uses no turn. */
  hint(): string | null;
  /** Ends the game, and shows the thing. */
  giveUp(): void;
  /** After the end, teaches that the answer of this turn, from 1, was wrong. */
  dispute(turn: number): Status;
  /** The game as a string, for {@link Engine.resumeReverse}. It holds the secret, unsealed. */
  save(): string;
}
