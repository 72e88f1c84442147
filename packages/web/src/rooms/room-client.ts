import { RoomView, type SecretView } from "@dicelog/api";
import { followed, freshSeed, Match, stackEndingIn, standInFor } from "@dicelog/engine";
import { isRecord, type Problem, parseJson, problemIn, refuse, sentence } from "@dicelog/engine/basics";
import { findGame, headerFor } from "@dicelog/engine/game";
import { MOST_PAGE_EVENTS } from "@dicelog/pages";
import { batch, signal } from "@preact/signals";
import { createParser, type EventSourceMessage } from "eventsource-parser";
import { catalog } from "../catalog.js";
import { openGame } from "../game/open-game.js";
import { notice, notify, notifyOfRefusal } from "../notices.js";
import { ownName } from "../store/preferences.js";
import { hasSameRules } from "../updates.js";
import { noteLastSeen } from "./own-copy.js";
import { credentials, joinRoom, refuseAnswer, sendMove, unreachable } from "./requests.js";
import { browserName, keepRoom, keepToken, noteRematch, visitOf } from "./visited.js";

/** The server says something every 15 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 35_000;
const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 4000;

export interface RoomProps {
  readonly client: RoomClient;
  readonly view: RoomView;
}

function watchedMatch(
  { game: name, options, seats, standIns }: RoomView,
  { size, steps }: SecretView,
): Match | undefined {
  const game = findGame(catalog, name);
  const players = seats.map(({ name, bot }, seat) => ({
    name: name ?? "",
    ...(bot && !standInFor({ standIns }, seat) && { bot }),
  }));
  const whole = steps.map((step, place) => ({ ...step, before: (steps[place - 1] ?? step).after }));
  const stack = stackEndingIn(whole, size);
  return stack && Match.watched(game, headerFor(game, options, players, { source: "script" }), stack);
}

/** A reader that follows a room's log. It checks every event with the engine, as it would a file's, unless it is given a view. */
export class RoomClient {
  readonly view = signal<RoomView | undefined>(undefined);
  readonly match = signal<Match | undefined>(undefined);
  /** Why the client is not connected, once a try has failed. */
  readonly trouble = signal<Problem | undefined>(undefined);
  readonly isSending = signal(false);
  /** How many events there were when this seat last moved. A choice may wait for the others', and a view comes only by the stream. */
  readonly chosenAt = signal(-1);
  /** The seat that this device has asked to be let back into. */
  readonly claim = signal<{ readonly seat: number; readonly name: string } | undefined>(undefined);
  /** The notice about a move that failed. It is withdrawn once the game goes on. */
  #doubt: string | undefined;
  #token: string | undefined;
  /** The game as far as its events have come, which may be part of the way through a move. */
  #heard: Match | undefined;
  #connection = new AbortController();
  #timer: number | undefined;
  #retryMs = FIRST_RETRY_MS;
  #isClosed = false;

  constructor(
    readonly room: string,
    token?: string,
    readonly browser = browserName(),
  ) {
    this.#token = token;
  }

  /** Another window may have joined meanwhile, but cannot change the seat that this one has. */
  get token(): string | undefined {
    this.#token ??= visitOf(this.room)?.token;
    return this.#token;
  }

  get isGone(): boolean {
    return this.trouble.value?.kind === "usage";
  }

  /** Follows the room, and gives a function that stops following. */
  open(): () => void {
    const reconnect = (): void => void this.#connect();
    const note = (): void => noteLastSeen(this.view.peek(), this.match.peek());
    const listening = new AbortController();
    // A phone may have slept, and lost its connection without a word.
    document.addEventListener("visibilitychange", () => (document.hidden ? note() : reconnect()), listening);
    for (const change of ["online", "offline"]) addEventListener(change, reconnect, listening);
    addEventListener("pagehide", note, listening);
    reconnect();
    return () => {
      note();
      this.#isClosed = true;
      listening.abort();
      this.#disconnect();
    };
  }

  async join(name: string): Promise<void> {
    // The token is made and kept first, so that a seat is not lost with the server's answer.
    const token = this.token ?? freshSeed() + freshSeed();
    if (!keepToken(this.room, token))
      notify(
        "This browser's storage is blocked, so a reload would lose your seat. The menu has a link that brings you back to it.",
      );
    await joinRoom(this.room, name, token).finally(() => void this.#connect());
  }

  /** Asks the host for a seat, and joins as soon as it is freed. With no seat, withdraws the request. */
  askFor(seat: number | undefined): void {
    const name = this.view.peek()?.seats[seat ?? -1]?.name;
    this.claim.value = name && seat !== undefined ? { seat, name } : undefined;
    void this.#connect();
  }

  /** For a device that holds more than one seat. */
  playWith(token: string): void {
    keepToken(this.room, token);
    this.#token = token;
    void this.#connect();
  }

  async move(text: string): Promise<void> {
    if (this.isSending.peek()) return;
    const seq = this.#events - 1;
    this.isSending.value = true;
    try {
      const events = await sendMove(this.room, this.token, seq, text);
      this.chosenAt.value = seq + 1;
      this.#take(events.map((event) => ({ data: JSON.stringify(event) })));
    } catch (error) {
      // If the stream has moved on, the move was made, here or in another tab.
      if (seq !== this.#events - 1) return;
      const { kind, message } = problemIn(error);
      this.#doubt = kind === "usage" ? undefined : `That move may not have been made. ${sentence(message)}`;
      if (this.#doubt) notify(this.#doubt);
      void this.#connect();
    } finally {
      this.isSending.value = false;
    }
  }

  get #events(): number {
    return (this.#isSecret ? this.match.peek() : this.#heard)?.logged ?? 0;
  }

  get #isSecret(): boolean {
    return this.view.peek()?.view !== undefined;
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
    if (this.#isClosed) return;
    this.#connection = new AbortController();
    const { signal: aborted } = this.#connection;
    this.#connectIn(SILENCE_MS);
    const ending = await this.#follow(aborted).catch(problemIn);
    if (aborted.aborted) return;
    // A timer may be held back in a tab that is out of sight, so none is used where no wait is wanted.
    if (typeof ending === "number") return ending === 0 ? void this.#connect() : this.#connectIn(ending);
    this.trouble.value = ending;
    this.#connectIn(this.#retryMs * (1 + Math.random()));
    this.#retryMs = Math.min(LAST_RETRY_MS, 2 * this.#retryMs);
  }

  /**
   * Gives the milliseconds that the server has asked this client to wait before it reconnects.
   * This uses fetch, since EventSource cannot send a token in a header, and one in the address would end up in a proxy's log.
   */
  async #follow(aborted: AbortSignal): Promise<number> {
    const claim = this.claim.peek();
    const query = `browser=${this.browser}${claim ? `&claim=${claim.seat}` : ""}`;
    const response = await fetch(`api/rooms/${this.room}/events?${query}`, {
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
    let pause: number | undefined;
    const parser = createParser({
      onEvent: (message) => messages.push(message),
      onRetry: (milliseconds) => (pause = milliseconds),
    });
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    while (pause === undefined) {
      parser.feed((await reader.read().catch(unreachable)).value ?? unreachable());
      this.#connectIn(SILENCE_MS);
      this.#take(messages.splice(0));
      this.#retryMs = FIRST_RETRY_MS;
      this.trouble.value = undefined;
    }
    return pause;
  }

  #see(view: RoomView): void {
    const [earlier, claim] = [this.view.peek(), this.claim.peek()];
    if (!earlier) keepRoom(this.room, {});
    noteRematch(view);
    const [was, is] = [earlier?.seats[earlier.you ?? -1]?.name, view.seats[view.you ?? -1]?.name];
    if (was && is && was !== is && earlier?.you === view.you) ownName.value = is;
    this.view.value = view;
    if (view.view) this.match.value = watchedMatch(view, view.view);
    // The lines so far had gaps, and now the whole log can be had.
    if (earlier?.view && !view.view) void this.#connect();
    const claimed = claim && view.seats[claim.seat];
    if (!claim || (claimed?.name === claim.name && claimed.away && !claimed.free)) return;
    // The claimed seat's player has come back, or the seats have moved up, unless the seat has been freed.
    if (claimed?.free || claimed?.name === null) this.join(claim.name).catch(notifyOfRefusal);
    this.askFor(undefined);
  }

  /** Events come by the stream and in answers, in either order, so only the one that is next is taken. */
  #take(messages: readonly EventSourceMessage[]): void {
    const lines: string[] = [];
    batch(() => {
      for (const { event, data } of messages) {
        const value = parseJson(data);
        if (!event && !this.#isSecret && isRecord(value) && value.seq === this.#events + lines.length)
          lines.push(data);
        if (event === "room" && RoomView.is(value)) this.#see(value);
      }
      if (lines.length === 0) return;
      const heard = this.#heard ? followed(this.#heard, lines) : openGame(lines);
      // A game too long for a page can still be played to its end, with its past left on the server.
      this.#heard = heard.steps.size > MOST_PAGE_EVENTS ? heard.withoutPast() : heard;
      if (notice.peek() === this.#doubt) notice.value = undefined;
      // A log that is still catching up is not shown, or it would be played out from its start.
      if (heard.logged === heard.seq && heard.seq > (this.view.peek()?.seq ?? -1)) this.match.value = heard;
    });
    if (messages.some(({ event }) => event === "gone")) refuse("usage", "this room is gone");
  }
}
