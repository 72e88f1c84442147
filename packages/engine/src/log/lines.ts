import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { isTooLong } from "../basics/limits.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Stands in for a line past the limit. It is reported as soon as it is known, and never held. */
export const TOO_LONG: unique symbol = Symbol("a line past the limit");
export type RawLine = string | typeof TOO_LONG;

/** The first byte of either UTF-16 byte-order mark is at least this. */
const MARK_START = 0xfe;

/** Turns a stream of bytes into text whose lines end in "\n". The text is UTF-8, unless a byte-order mark says otherwise. */
export class TextStream {
  encoding: Encoding = "utf-8";
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  /** Half a byte-order mark, if that is all that has come. */
  #start: Uint8Array = new Uint8Array();
  #endedWithReturn = false;

  push(chunk: Uint8Array): string {
    const bytes = this.#start.length > 0 ? Uint8Array.from([...this.#start, ...chunk]) : chunk;
    if (!this.#decoder) {
      const mustWait = bytes.length < 2 && (bytes[0] ?? MARK_START) >= MARK_START;
      this.#start = bytes.slice(0, Number(mustWait));
      if (mustWait) return "";
      this.encoding = getBOMEncoding(bytes) ?? "utf-8";
      this.#decoder = new TextDecoder(this.encoding);
    }
    const decoded = this.#decoder.decode(bytes, { stream: true });
    const text = this.#endedWithReturn && decoded.startsWith("\n") ? decoded.slice(1) : decoded;
    if (decoded !== "") this.#endedWithReturn = decoded.endsWith("\r");
    return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
  }

  /** What a cut character leaves behind. */
  end(): string {
    return this.#decoder?.decode() ?? new TextDecoder().decode(this.#start);
  }
}

/** Cuts a stream of bytes into lines. */
export class LineSplitter {
  readonly #text = new TextStream();
  #partial = "";
  #skippingLongLine = false;

  /** The lines that these bytes complete. */
  push(chunk: Uint8Array): readonly RawLine[] {
    const pieces = (this.#partial + this.#text.push(chunk)).split("\n");
    this.#partial = pieces.pop() ?? "";
    if (this.#skippingLongLine && pieces.shift() !== undefined) this.#skippingLongLine = false;

    const lines: RawLine[] = pieces.map((line) => (isTooLong(line) ? TOO_LONG : line));
    if (!this.#skippingLongLine && isTooLong(this.#partial)) {
      lines.push(TOO_LONG);
      this.#skippingLongLine = true;
    }
    if (this.#skippingLongLine) this.#partial = "";
    return lines;
  }

  /** What follows the last line ending. */
  end(): string {
    return this.#skippingLongLine ? "" : this.#partial + this.#text.end();
  }
}

/** Visits each line that is not empty, with its number from 1. A list of them could take many times the room of the text. */
export function eachLine(text: string, visit: (line: string, number: number) => void): void {
  for (let start = 0, number = 1; start < text.length; number++) {
    const newline = text[start] === "\n" ? start : text.indexOf("\n", start);
    const end = newline < 0 ? text.length : newline;
    if (end > start) visit(text.slice(start, end), number);
    start = end + 1;
  }
}
