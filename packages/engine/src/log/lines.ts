import { isTooLong } from "../result/limits.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Stands in for a line past the limit. It is reported as soon as it is known, and never held. */
export const TOO_LONG: unique symbol = Symbol("a line past the limit");
export type RawLine = string | typeof TOO_LONG;

function encodingOf(start: Uint8Array): Encoding {
  if (start[0] === 0xff && start[1] === 0xfe) return "utf-16le";
  return start[0] === 0xfe && start[1] === 0xff ? "utf-16be" : "utf-8";
}

/** A whole small file as lines. */
export function decodeLines(bytes: Uint8Array): readonly string[] {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\r\n|\r|\n/);
}

/** Cuts a stream of bytes into lines, in any of the forms that editors and shells save text in. */
export class LineSplitter {
  encoding: Encoding = "utf-8";
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #firstByte: Uint8Array = new Uint8Array();
  #partial = "";
  #skippingLongLine = false;
  #endedWithReturn = false;
  #endedWithNewline = false;

  /** If so, a reader may take whole lines for itself and push only the others. */
  get isBetweenUtf8Lines(): boolean {
    return this.#endedWithNewline && this.encoding === "utf-8";
  }

  /** The lines that these bytes complete. */
  push(chunk: Uint8Array): readonly RawLine[] {
    const bytes = this.#firstByte.length > 0 ? new Uint8Array([...this.#firstByte, ...chunk]) : chunk;
    if (bytes.length > 0) this.#endedWithNewline = bytes.at(-1) === 0x0a;
    // One byte cannot tell a byte-order mark from text.
    const undecided =
      !this.#decoder && (bytes.length === 0 || (bytes.length === 1 && (bytes[0] ?? 0) >= 0xfe));
    this.#firstByte = undecided ? bytes.slice() : new Uint8Array();
    if (undecided) return [];
    if (!this.#decoder) {
      this.encoding = encodingOf(bytes);
      this.#decoder = new TextDecoder(this.encoding);
    }
    return this.#split(this.#decoder.decode(bytes, { stream: true }));
  }

  /** What follows the last line ending. */
  end(): string {
    const rest = this.#decoder?.decode() ?? new TextDecoder().decode(this.#firstByte);
    if (this.#skippingLongLine) return "";
    // Half a UTF-16 unit after a whole event is a line ending that was cut.
    return this.encoding !== "utf-8" && this.#partial.endsWith("}") ? this.#partial : this.#partial + rest;
  }

  #split(decoded: string): readonly RawLine[] {
    if (decoded === "") return [];
    const text = this.#endedWithReturn && decoded.startsWith("\n") ? decoded.slice(1) : decoded;
    this.#endedWithReturn = decoded.endsWith("\r");
    const pieces = text.split(text.includes("\r") ? /\r\n|\r|\n/ : "\n");
    pieces[0] = this.#partial + pieces[0];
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
}
