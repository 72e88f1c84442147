import { RoomView } from "@dicelog/api";
import { isRecord, parseJson, refuse } from "@dicelog/engine/basics";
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

async function request(path: string, token?: string, body?: unknown): Promise<string> {
  const response = await fetch(`api/${path}`, {
    method: body === undefined ? "GET" : "POST",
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

const NamedRoom = t.type({ room: t.string });

export async function createRoom(plan: {
  game: string;
  options: Options;
  seats: readonly string[];
}): Promise<string> {
  return decoded(NamedRoom, await request("rooms", undefined, plan)).room;
}

export async function askRematch(room: string, token: string | undefined): Promise<string> {
  return decoded(NamedRoom, await request(`rooms/${room}/rematch`, token, {})).room;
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

export function fetchLog(room: string): Promise<string> {
  return request(`rooms/${room}/log`);
}

/** The app's address as another device must give it. On the host itself, that is not the one in use. */
export async function addressForOthers(): Promise<{ address: string; isLocal: boolean }> {
  const own = new URL(".", location.href);
  if (!/^(localhost|127\..*|\[::1\])$/.test(own.hostname)) return { address: own.href, isLocal: false };
  const [address] = decoded(t.type({ addresses: t.array(t.string) }), await request("addresses")).addresses;
  return { address: address ?? own.href, isLocal: address === undefined };
}
