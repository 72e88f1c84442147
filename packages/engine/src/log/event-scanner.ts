import { MAX_LINE_BYTES } from "../result/limits.js";

/** The text of what should be one event, and the line where it starts. */
export interface Piece {
  readonly text: string;
  readonly line: number;
}

/**
 * Finds the objects in a log however they are laid out: one to a line, several, over many lines, or in a JSON array.
 * Anything else is given as a piece that runs to the end of its line.
 */
export class EventScanner {
  line = 1;
  /** Whether each event so far has had a line to itself. Only such a log can be appended to. */
  isJsonLines = true;
  /** How many arrays are open. */
  arrays = 0;
  #pending = "";
  #pendingLine = 1;
  #inside: "nothing" | "object" | "string" | "escape" | "junk" = "nothing";
  #depth = 0;
  /** The characters on this line, outside the pending piece. */
  #column = 0;
  #lineHasEvent = false;
  #previous = "";

  /** If so, a reader may take the next line for itself, and call `skipLine`. */
  get isAtLineStart(): boolean {
    return this.#inside === "nothing" && this.#column === 0 && this.arrays === 0;
  }

  skipLine(): void {
    this.line++;
    this.#previous = "\n";
  }

  /** What is left over at the end. */
  get rest(): Piece {
    return { text: this.#pending, line: this.#pendingLine };
  }

  /** A piece past the limit on a line is given as soon as that is known. */
  *push(text: string): Generator<Piece> {
    for (const character of text) {
      const endsLine = character === "\n" || character === "\r";
      const isWhole = this.#take(character, endsLine);
      if (isWhole || this.#pending.length > MAX_LINE_BYTES) {
        yield this.rest;
        this.#pending = "";
        this.#inside = "nothing";
      } else if (this.#column > MAX_LINE_BYTES && this.arrays === 0 && !this.#lineHasEvent) {
        yield { text: " ".repeat(this.#column), line: this.line };
      }
      if (endsLine) this.#endLine(character);
      this.#previous = character;
    }
  }

  #endLine(character: string): void {
    if (character === "\r" || this.#previous !== "\r") this.line++;
    this.#column = 0;
    this.#lineHasEvent = false;
    if (this.#inside !== "nothing") this.isJsonLines = false;
  }

  /** Says whether the character completes a piece. */
  #take(character: string, endsLine: boolean): boolean {
    if (this.#inside === "nothing") return this.#takeBetween(character);
    if (this.#inside === "junk" && endsLine) return true;
    this.#pending += character;
    if (this.#inside === "object") {
      if (character === '"') this.#inside = "string";
      if (character === "{") this.#depth++;
      return character === "}" && --this.#depth === 0;
    }
    if (this.#inside === "escape") this.#inside = "string";
    else if (this.#inside === "string" && character === "\\") this.#inside = "escape";
    else if (this.#inside === "string" && character === '"') this.#inside = "object";
    // No string holds a line ending, so such a piece is already broken.
    return endsLine;
  }

  #takeBetween(character: string): boolean {
    this.#column++;
    // This also passes over the byte-order marks that `cat` leaves between joined logs.
    if (/\s/.test(character)) return false;
    if (character === "[" || (this.arrays > 0 && ",]".includes(character))) {
      this.arrays += character === "[" ? 1 : character === "]" ? -1 : 0;
      this.isJsonLines = false;
      return false;
    }
    if (this.#lineHasEvent) this.isJsonLines = false;
    this.#lineHasEvent = true;
    this.#inside = character === "{" ? "object" : "junk";
    this.#depth = 1;
    this.#pending = character;
    this.#pendingLine = this.line;
    return false;
  }
}
