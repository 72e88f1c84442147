import type { ServerResponse } from "node:http";
import type { RoomView } from "@dicelog/api";

const LINES_AT_ONCE = 200;

export interface Followed {
  /** The log's lines, without their endings. */
  linesFor(hash: string | undefined): readonly string[];
  viewFor(hash: string | undefined): RoomView;
}

export interface Reader {
  /** Hash of the reader's token. */
  readonly hash?: string;
  /** The seat that the reader claims, having lost its token. */
  readonly claim?: number;
  readonly lastSeen: number;
}

/** One reader of a room, as server-sent events. It keeps a place in the log and no queue, so a slow one costs no memory. */
export class Stream {
  isComingBack = false;
  #next: number;
  #hasNews = true;
  #blockedSince: number | undefined;

  constructor(
    readonly room: Followed,
    readonly response: ServerResponse,
    readonly reader: Reader,
  ) {
    this.#next = reader.lastSeen + 1;
    // The stream ends with its connection, so it needs no chunks, and each message is one write.
    response.removeHeader("Transfer-Encoding");
    response.writeHead(200, {
      Connection: "close",
      "Content-Type": "text/event-stream",
      "Cache-Control": "no-store, no-transform",
      "X-Accel-Buffering": "no",
    });
    response.on("drain", () => {
      this.#blockedSince = undefined;
      this.catchUp();
    });
  }

  /** Sends whatever the reader lacks. `hasNews` is for a change that the log does not show. */
  catchUp(hasNews = false): void {
    const lines = this.room.linesFor(this.reader.hash);
    this.#hasNews ||= hasNews;
    if (this.response.writableEnded) return;
    while (this.#blockedSince === undefined && (this.#hasNews || this.#next < lines.length)) {
      let text = this.#hasNews
        ? `event: room\ndata: ${JSON.stringify(this.room.viewFor(this.reader.hash))}\n\n`
        : "";
      this.#hasNews = false;
      for (const line of lines.slice(this.#next, this.#next + LINES_AT_ONCE))
        text += `id: ${this.#next++}\ndata: ${line}\n\n`;
      this.#send(text);
    }
  }

  /** Sends a sign of life, or drops a reader that has taken nothing for too long. */
  sweep(slowReaderMs: number): void {
    if (this.#blockedSince === undefined) this.#send(": alive\n\n");
    else if (performance.now() - this.#blockedSince > slowReaderMs) this.response.destroy();
  }

  /** Ends the stream, and asks the reader to reconnect after this long. */
  sendAway(milliseconds: number): void {
    this.isComingBack = true;
    this.end(`retry: ${milliseconds}\n\n`);
  }

  end(lastWords: string): void {
    this.#send(lastWords);
    this.response.end();
  }

  #send(text: string): void {
    if (!this.response.writableEnded && !this.response.write(text)) this.#blockedSince = performance.now();
  }
}
