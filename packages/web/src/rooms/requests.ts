import { RoomView } from "@dicelog/api";
import { fail, isRecord, type Options, parseJson, type Result } from "@dicelog/engine";
import { chain, left, map, right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";

/** A server marks the page that it serves, so a static copy need ask nothing to know that it has no rooms. */
export const hasRooms = document.querySelector("meta[name=dicelog-rooms]") !== null;

/** A bot's first move may wait for a solve. */
const PATIENCE_MS = 60_000;

export function credentials(token: string | undefined): Record<string, string> {
  return token ? { Authorization: `Bearer ${token}` } : {};
}

export async function refusalIn(response: Response): Promise<Result<never>> {
  const body = parseJson(await response.text());
  const message =
    isRecord(body) && typeof body.error === "string" ? body.error : `The server answered ${response.status}.`;
  // Only a room that is gone is a matter of usage. The rest may pass.
  return left({ kind: response.status === 404 && isRecord(body) ? "usage" : "illegal", message });
}

async function request(path: string, token?: string, body?: unknown): Promise<Result<string>> {
  try {
    const response = await fetch(`api/${path}`, {
      method: body === undefined ? "GET" : "POST",
      headers: { ...credentials(token), ...(body !== undefined && { "Content-Type": "application/json" }) },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    return response.ok ? right(await response.text()) : await refusalIn(response);
  } catch {
    return fail("file", "the server cannot be reached");
  }
}

async function decoded<A>(
  codec: { readonly is: t.Is<A> },
  answer: Promise<Result<string>>,
): Promise<Result<A>> {
  return chain((text: string): Result<A> => {
    const value = parseJson(text);
    return codec.is(value) ? right(value) : fail("file", "the server's answer makes no sense");
  })(await answer);
}

async function roomIn(answer: Promise<Result<string>>): Promise<Result<string>> {
  return map(({ room }: { room: string }) => room)(await decoded(t.type({ room: t.string }), answer));
}

export function createRoom(plan: {
  game: string;
  options: Options;
  seats: readonly string[];
}): Promise<Result<string>> {
  return roomIn(request("rooms", undefined, plan));
}

export function askRematch(room: string, token: string | undefined): Promise<Result<string>> {
  return roomIn(request(`rooms/${room}/rematch`, token, {}));
}

export function joinRoom(room: string, name: string, token: string): Promise<Result<unknown>> {
  return request(`rooms/${room}/join`, undefined, { name, token });
}

export function sendMove(
  room: string,
  token: string | undefined,
  seq: number,
  move: string,
): Promise<Result<{ events: unknown[] }>> {
  return decoded(t.type({ events: t.UnknownArray }), request(`rooms/${room}/moves`, token, { seq, move }));
}

export function fetchView(room: string, token: string | undefined): Promise<Result<RoomView>> {
  return decoded(RoomView, request(`rooms/${room}`, token));
}

export function fetchLog(room: string): Promise<Result<string>> {
  return request(`rooms/${room}/log`);
}

/** The app's address as another device must give it. On the host itself, that is not the one in use. */
export async function addressForOthers(): Promise<Result<{ address: string; isLocal: boolean }>> {
  const own = new URL(".", location.href);
  if (!/^(localhost|127\..*|\[::1\])$/.test(own.hostname))
    return right({ address: own.href, isLocal: false });
  return map(({ addresses: [address] }: { addresses: string[] }) => ({
    address: address ?? own.href,
    isLocal: address === undefined,
  }))(await decoded(t.type({ addresses: t.array(t.string) }), request("addresses")));
}
