import { isTooLong } from "../result/limits.js";
import { itemAt } from "../result/lists.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be";

/** Stands in for a line past the limit. It is reported as soon as it is known, and never held. */
export const TOO_LONG: unique symbol = Symbol("a line past the limit");
export type RawLine = string | typeof TOO_LONG;

/** By the byte-order mark, or else by the zero byte that UTF-16 puts beside a plain letter. */
function encodingOf([first, second]: Uint8Array): Encoding {
  if (first === undefined || second === undefined) return "utf-8";
  if ((first === 0xff && second === 0xfe) || (first > 0 && first < 0x80 && second === 0)) return "utf-16le";
  return (first === 0xfe && second === 0xff) || (first === 0 && second > 0 && second < 0x80)
    ? "utf-16be"
    : "utf-8";
}

/** Far quicker than a streaming decoder, and it makes strings that are quicker to read. */
const WHOLE_UTF8 = new TextDecoder("utf-8", { ignoreBOM: true });

/** Decodes a stream of bytes, in any of the forms that editors and shells save text in. */
export class StreamDecoder {
  encoding: Encoding = "utf-8";
  #decoder: InstanceType<typeof TextDecoder> | undefined;
  #firstByte: Uint8Array = new Uint8Array();
  /** Whether the last chunk surely ended between two characters of UTF-8. */
  #isWhole = false;

  push(chunk: Uint8Array): string {
    if (this.#decoder) {
      const wasWhole = this.#isWhole;
      if (chunk.length > 0)
        this.#isWhole = this.encoding === "utf-8" && itemAt(chunk, chunk.length - 1) < 0x80;
      return wasWhole && this.#isWhole
        ? WHOLE_UTF8.decode(chunk)
        : this.#decoder.decode(chunk, { stream: true });
    }
    const bytes = this.#firstByte.length > 0 ? Uint8Array.from([...this.#firstByte, ...chunk]) : chunk;
    // One byte cannot tell the encoding, but a lone Enter must not be kept waiting.
    if (bytes.length < 2 && bytes[0] !== 0x0a) {
      this.#firstByte = bytes.slice();
      return "";
    }
    this.encoding = encodingOf(bytes);
    this.#decoder = new TextDecoder(this.encoding);
    return this.push(bytes);
  }

  /** What a cut character leaves behind. */
  end(): string {
    return this.#decoder?.decode() ?? new TextDecoder().decode(this.#firstByte);
  }
}

/** A whole small file as lines. */
export function decodeLines(bytes: Uint8Array): readonly string[] {
  return new TextDecoder(encodingOf(bytes)).decode(bytes).split(/\r\n|\r|\n/);
}

/** Cuts a stream of bytes into lines. */
export class LineSplitter {
  readonly #decoder = new StreamDecoder();
  #partial = "";
  #skippingLongLine = false;
  #endedWithReturn = false;

  /** The lines that these bytes complete. */
  push(chunk: Uint8Array): readonly RawLine[] {
    return this.#split(this.#decoder.push(chunk));
  }

  /** What follows the last line ending. */
  end(): string {
    return this.#skippingLongLine ? "" : this.#partial + this.#decoder.end();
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
