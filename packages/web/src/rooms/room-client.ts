import { RoomView } from "@dicelog/api";
import { followed, freshSeed, type Match } from "@dicelog/engine";
import { isRecord, type Problem, parseJson, problemIn, refuse, sentence } from "@dicelog/engine/basics";
import { batch, signal } from "@preact/signals";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { openGame } from "../game/open-game.js";
import { notify } from "../notices.js";
import { hasSameRules } from "../updates.js";
import { credentials, joinRoom, refuseAnswer, sendMove, unreachable } from "./requests.js";
import { keepRoom, noteRematch, visitOf } from "./visited.js";

/** The server says something every 15 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;

/** A reader that follows a room's log. It checks every event with the engine, as it would a file's. */
export class RoomClient {
  readonly view = signal<RoomView | undefined>(undefined);
  readonly match = signal<Match | undefined>(undefined);
  /** Why it is not connected, once a try has failed. */
  readonly trouble = signal<Problem | undefined>(undefined);
  readonly isSending = signal(false);
  /** As far as its events have come, which may be part of the way through a move. */
  #heard: Match | undefined;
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

  async join(name: string): Promise<void> {
    // The token is made and kept first, so that a seat is not lost with the server's answer.
    const token = this.token ?? freshSeed() + freshSeed();
    if (!keepRoom(this.room, { token }))
      notify(
        "This browser's storage is blocked, so a reload would lose your seat. The menu has a link that brings you back to it.",
      );
    await joinRoom(this.room, name, token).finally(() => void this.#connect());
  }

  async move(text: string): Promise<void> {
    if (this.isSending.peek()) return;
    const seq = this.#events - 1;
    this.isSending.value = true;
    try {
      const events = await sendMove(this.room, this.token, seq, text);
      this.#take(events.map((event) => ({ data: JSON.stringify(event) })));
    } catch (error) {
      // If the stream has moved on, the move was made, here or in another tab.
      if (seq !== this.#events - 1) return;
      notify(`That move may not have been made. ${sentence(problemIn(error).message)}`);
      void this.#connect();
    } finally {
      this.isSending.value = false;
    }
  }

  get #events(): number {
    return this.#heard?.logged ?? 0;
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
    const problem = await this.#follow(aborted).catch(problemIn);
    if (aborted.aborted) return;
    this.trouble.value = problem;
    this.#connectIn(this.#retryMs * (1 + Math.random()));
    this.#retryMs = Math.min(LAST_RETRY_MS, 2 * this.#retryMs);
  }

  /** It uses fetch, since EventSource cannot send a token in a header, and one in the address would end up in a proxy's log. */
  async #follow(aborted: AbortSignal): Promise<never> {
    const response = await fetch(`api/rooms/${this.room}/events`, {
      headers: { ...credentials(this.token), ...(this.#heard && { "Last-Event-ID": `${this.#events - 1}` }) },
      signal: aborted,
      cache: "no-store",
    }).catch(unreachable);
    if (!hasSameRules(response.headers.get("Dicelog-Games")))
      refuse("file", "the host has changed the rules, and this page is fetching them");
    // The host has put back an older copy of the room.
    if (response.status === 409) this.#heard = undefined;
    if (!response.ok || !response.body) return refuseAnswer(response);
    const messages: EventSourceMessage[] = [];
    const parser = createParser({ onEvent: (message) => messages.push(message) });
    for (const reader = response.body.pipeThrough(new TextDecoderStream()).getReader(); ; ) {
      parser.feed((await reader.read().catch(unreachable)).value ?? unreachable());
      this.#connectIn(SILENCE_MS);
      this.#take(messages.splice(0));
      this.#retryMs = FIRST_RETRY_MS;
      this.trouble.value = undefined;
    }
  }

  /** Events come by the stream and in answers, in either order, so only the one that is next is taken. */
  #take(messages: readonly EventSourceMessage[]): void {
    const lines: string[] = [];
    batch(() => {
      for (const { event, data } of messages) {
        const value = parseJson(data);
        if (!event && isRecord(value) && value.seq === this.#events + lines.length) lines.push(data);
        if (event !== "room" || !RoomView.is(value)) continue;
        if (!this.view.peek()) keepRoom(this.room, {});
        if (value.you !== null) noteRematch(value);
        this.view.value = value;
      }
      if (lines.length === 0) return;
      const heard = this.#heard ? followed(this.#heard, lines) : openGame(lines);
      this.#heard = heard;
      // A log that is still catching up is not shown, or it would be played out from its start.
      if (heard.logged === heard.seq && heard.seq > (this.view.peek()?.seq ?? -1)) this.match.value = heard;
    });
  }
}
