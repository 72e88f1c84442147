import { RoomView } from "@dicelog/api";
import { distinct, isRecord, parseJson, refuse } from "@dicelog/engine/basics";
import type { Options } from "@dicelog/engine/game";
import * as t from "io-ts";

/** A server marks the page that it serves, so a static copy need ask nothing to know that it has no rooms. */
export const hasRooms = document.querySelector("meta[name=dicelog-rooms]") !== null;

/** A bot's first move may wait for a solve. */
const PATIENCE_MS = 60_000;

export function credentials(token: string | undefined): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export function unreachable(): never {
  return refuse("file", "the server cannot be reached");
}

export async function refuseAnswer(response: Response): Promise<never> {
  const body = parseJson(await response.text().catch(unreachable));
  const message =
    isRecord(body) && typeof body.error === "string" ? body.error : `The server answered ${response.status}.`;
  // Only a room that is gone is a matter of usage. The rest may pass.
  return refuse(response.status === 404 && isRecord(body) ? "usage" : "illegal", message);
}

async function request(
  path: string,
  token?: string,
  body?: unknown,
  method = body === undefined ? "GET" : "POST",
): Promise<string> {
  const response = await fetch(`api/${path}`, {
    method,
    headers: { ...credentials(token), ...(body !== undefined && { "Content-Type": "application/json" }) },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(unreachable);
  return response.ok ? response.text().catch(unreachable) : refuseAnswer(response);
}

function decoded<A>(codec: { readonly is: t.Is<A> }, text: string): A {
  const value = parseJson(text);
  return codec.is(value) ? value : refuse("file", "the server's answer makes no sense");
}

const MadeRoom = t.type({ room: t.string, hostToken: t.string });

export async function createRoom(plan: {
  game: string;
  options: Options;
  seats: readonly string[];
}): Promise<t.TypeOf<typeof MadeRoom>> {
  return decoded(MadeRoom, await request("rooms", undefined, plan));
}

/** Invites the others, or accepts their invitation. */
export async function askRematch(room: string, token: string | undefined): Promise<string> {
  return decoded(t.type({ room: t.string }), await request(`rooms/${room}/rematch?invite`, token, {})).room;
}

export type SeatChange =
  { readonly name: string } | { readonly free: true } | { readonly bot: string | null };

export function changeSeat(
  room: string,
  token: string | undefined,
  seat: number,
  change: SeatChange,
): Promise<unknown> {
  return request(`rooms/${room}/seats/${seat}`, token, change);
}

export function startRoom(room: string, token: string | undefined): Promise<unknown> {
  return request(`rooms/${room}/start`, token, {});
}

export function deleteRoom(room: string, token: string | undefined): Promise<unknown> {
  return request(`rooms/${room}`, token, undefined, "DELETE");
}

export function joinRoom(room: string, name: string, token: string): Promise<unknown> {
  return request(`rooms/${room}/join`, undefined, { name, token });
}

/** Gives the events that the move led to. */
export async function sendMove(
  room: string,
  token: string | undefined,
  seq: number,
  move: string,
): Promise<unknown[]> {
  return decoded(
    t.type({ events: t.UnknownArray }),
    await request(`rooms/${room}/moves`, token, { seq, move }),
  ).events;
}

export async function fetchView(room: string, token: string | undefined): Promise<RoomView> {
  return decoded(RoomView, await request(`rooms/${room}`, token));
}

export function fetchLog(room: string, token?: string): Promise<string> {
  return request(`rooms/${room}/log`, token);
}

const THIS_COMPUTER = /^((.*\.)?localhost|127\..*|0\.0\.0\.0|\[::1?\])$/;

/** The app's addresses for another device, the likeliest first. On the server's own computer, the one in use is none of them. */
export async function addressesForOthers(): Promise<readonly string[]> {
  const own = new URL(".", location.href);
  const { addresses } = decoded(t.type({ addresses: t.array(t.string) }), await request("addresses"));
  if (THIS_COMPUTER.test(own.hostname)) return addresses;
  return addresses.includes(own.href) && own.protocol === "http:"
    ? distinct([own.href, ...addresses])
    : [own.href];
}
