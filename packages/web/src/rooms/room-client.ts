import { RoomView } from "@dicelog/api";
import { freshSeed, isRecord, type Problem, parseJson, type Result, sentence } from "@dicelog/engine";
import { batch, signal } from "@preact/signals";
import { isLeft } from "fp-ts/lib/Either.js";
import { type Replay, replayOf } from "../game/replay.js";
import { notify } from "../notices.js";
import { type Message, messagesIn } from "./event-stream.js";
import { credentials, joinRoom, refusalIn, sendMove } from "./requests.js";
import { keepRoom, noteRematch, visitOf } from "./visited.js";

/** The server says something every 15 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;

/** A reader that follows a room's log. It checks every event with the engine, as it would a file's. */
export class RoomClient {
  readonly view = signal<RoomView | undefined>(undefined);
  readonly replay = signal<Replay | undefined>(undefined);
  /** Why it is not connected, once a try has failed. */
  readonly trouble = signal<Problem | undefined>(undefined);
  readonly isSending = signal(false);
  #lines: string[] = [];
  #connection = new AbortController();
  #timer: number | undefined;
  #retryMs = FIRST_RETRY_MS;
  #isClosed = false;

  constructor(readonly room: string) {}

  get token(): string | undefined {
    return visitOf(this.room)?.token;
  }

  /** Follows the room until the function that it gives is called. */
  open(): () => void {
    const reconnect = (): void => void this.#connect();
    const listening = new AbortController();
    document.addEventListener("visibilitychange", reconnect, listening);
    for (const change of ["online", "offline"]) addEventListener(change, reconnect, listening);
    reconnect();
    return () => {
      this.#isClosed = true;
      listening.abort();
      this.#disconnect();
    };
  }

  async join(name: string): Promise<Result<unknown>> {
    // The token is made and kept first, so that a seat is not lost with the server's answer.
    const token = this.token ?? freshSeed() + freshSeed();
    if (!keepRoom(this.room, { token }))
      notify(
        "This browser's storage is blocked, so a reload would lose your seat. The menu has a link that brings you back to it.",
      );
    const joined = await joinRoom(this.room, name, token);
    void this.#connect();
    return joined;
  }

  async move(text: string): Promise<void> {
    if (this.isSending.peek()) return;
    const seq = this.#lines.length - 1;
    this.isSending.value = true;
    const answer = await sendMove(this.room, this.token, seq, text);
    this.isSending.value = false;
    if (!isLeft(answer))
      this.#take(answer.right.events.map((event) => ({ event: "", data: JSON.stringify(event) })));
    // If the stream has moved on, the move was made, here or in another tab.
    else if (seq === this.#lines.length - 1) {
      notify(`That move may not have been made. ${sentence(answer.left.message)}`);
      void this.#connect();
    }
  }

  #disconnect(): void {
    clearTimeout(this.#timer);
    this.#connection.abort();
  }

  #connectIn(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#connect(), milliseconds);
  }

  async #connect(): Promise<void> {
    this.#disconnect();
    // A browser has only six connections to a host, so a tab that is out of sight gives up its own.
    if (document.hidden || this.#isClosed) return;
    this.#connection = new AbortController();
    const { signal: aborted } = this.#connection;
    this.#connectIn(SILENCE_MS);
    const problem = await this.#follow(aborted).catch(() => undefined);
    if (aborted.aborted) return;
    this.trouble.value = problem ?? { kind: "file", message: "the server cannot be reached" };
    this.#connectIn(this.#retryMs * (1 + Math.random()));
    this.#retryMs = Math.min(LAST_RETRY_MS, 2 * this.#retryMs);
  }

  async #follow(aborted: AbortSignal): Promise<Problem | undefined> {
    const resumption: Record<string, string> =
      this.#lines.length > 0 ? { "Last-Event-ID": `${this.#lines.length - 1}` } : {};
    const response = await fetch(`api/rooms/${this.room}/events`, {
      headers: { ...credentials(this.token), ...resumption },
      signal: aborted,
      cache: "no-store",
    });
    // The host has put back an older copy of the room.
    if (response.status === 409) this.#lines = [];
    if (!response.ok || !response.body) {
      const refusal = await refusalIn(response);
      return isLeft(refusal) ? refusal.left : undefined;
    }
    for await (const messages of messagesIn(response.body)) {
      this.#connectIn(SILENCE_MS);
      this.#retryMs = FIRST_RETRY_MS;
      this.trouble.value = undefined;
      this.#take(messages);
    }
    return undefined;
  }

  /** Events come by the stream and in answers, in either order, so only the one that is next is taken. */
  #take(messages: readonly Message[]): void {
    const known = this.#lines.length;
    batch(() => {
      for (const { event, data } of messages) {
        const value = parseJson(data);
        if (event === "" && isRecord(value) && value.seq === this.#lines.length)
          this.#lines.push(`${data}\n`);
        if (event !== "room" || !RoomView.is(value)) continue;
        if (!this.view.peek()) keepRoom(this.room, {});
        if (value.you !== null) noteRematch(value);
        this.view.value = value;
      }
      // A log that is still catching up is not shown, or it would be played out from its start.
      if (this.#lines.length === known || this.#lines.length <= (this.view.peek()?.seq ?? -1)) return;
      const replay = replayOf(this.#lines.join(""));
      if (isLeft(replay)) this.trouble.value = replay.left;
      else if (replay.right.owed.length === 0) this.replay.value = replay.right;
    });
  }
}
