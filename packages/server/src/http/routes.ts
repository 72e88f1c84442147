import { SECRET } from "@dicelog/api";
import { quote } from "@dicelog/engine/basics";
import { visibleName } from "@dicelog/engine/game";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import type * as t from "io-ts";
import type { Allowance } from "../limits.js";
import { orReject, reject } from "../rejection.js";
import { Browsers } from "../room/browsers.js";
import { RoomRequest } from "../room/plan.js";
import type { Room } from "../room/room.js";
import { logFileOf, tallyOf } from "../room/room-record.js";
import type { Rooms } from "../room/rooms.js";
import { changeSeat, checkHost, start } from "../room/seat-changes.js";
import { arrived, joined, rematchOf, SEATING_VERSION, seatOf } from "../room/seating.js";
import { freshSecret, hashOf } from "../room/secrets.js";
import { bodyOf, JoinRequest, MoveRequest, SeatRequest } from "./requests.js";

export type NodeEnv = { Bindings: HttpBindings };

/** Hash of the request's token. */
function hashIn({ env }: Context<NodeEnv>): string | undefined {
  const token = /^Bearer +(\S+)$/i.exec(env.incoming.headers.authorization ?? "")?.[1];
  return token && hashOf(token);
}

function seatIn(text: string | undefined): number | undefined {
  return /^\d$/.test(text ?? "") ? Number(text) : undefined;
}

/** Opening a rematch accepts its invitation. */
async function arrive(room: Room, hash: string | undefined): Promise<void> {
  if (arrived(room.seating, hash) !== room.seating) await room.reseat((seating) => arrived(seating, hash));
}

function lastSeenIn(room: Room, header = ""): number {
  if (!/^(-1|\d{1,15})?$/.test(header)) reject(400, `Last-Event-ID must be a seq, not ${quote(header)}`);
  const seq = header === "" ? -1 : Number(header);
  return seq < room.lines.length ? seq : reject(409, `this room's log has no seq ${seq}`);
}

/** docs/rooms.md has the protocol, and the order in which its errors are tried. */
export function roomRoutes(rooms: Rooms, newRooms: Allowance): Hono<NodeEnv> {
  const { referees, limits } = rooms.settings;
  const roomIn = ({ req }: Context<NodeEnv>, checksFiles?: boolean): Promise<Room> =>
    rooms.get(req.param("room") ?? "", checksFiles);
  const browsers = new Browsers(limits);
  let streams = 0;

  function countNewRoom(context: Context<NodeEnv>): void {
    if (!newRooms.take(context.env.incoming))
      reject(429, "too many rooms have been made from this address; try again later");
  }

  async function roomAndBody<Props extends t.Props>(
    context: Context<NodeEnv>,
    codec: t.TypeC<Props>,
    checksFiles?: boolean,
  ): Promise<readonly [Room, t.TypeOf<t.TypeC<Props>>]> {
    await roomIn(context, false);
    const body = await bodyOf(context.env.incoming, limits.bodyBytes, codec);
    return [await roomIn(context, checksFiles), body];
  }

  return new Hono<NodeEnv>()
    .post("/", async (context) => {
      const request = await bodyOf(context.env.incoming, limits.bodyBytes, RoomRequest);
      const plan = await referees.plan(request, ({ seats }) => {
        if (seats.every(({ bot }) => bot)) reject(400, "a room needs a seat for at least one person");
        countNewRoom(context);
      });
      const hostToken = freshSecret();
      const room = await rooms.create({ version: SEATING_VERSION, ...plan, hostHashes: [hashOf(hostToken)] });
      return context.json({ room, hostToken }, 201);
    })
    .get("/:room", async (context) => context.json((await roomIn(context)).viewFor(hashIn(context))))
    .delete("/:room", async (context) => {
      const room = await roomIn(context);
      await rooms.remove(room, () => checkHost(room, hashIn(context)));
      return context.json({ room: room.name });
    })
    .post("/:room/start", async (context) => {
      const room = await roomIn(context);
      await start(room, hashIn(context));
      return context.json(room.viewFor(hashIn(context)));
    })
    .post("/:room/seats/:seat", async (context) => {
      const [room, request] = await roomAndBody(context, SeatRequest);
      const seat = seatIn(context.req.param("seat")) ?? reject(404, "there is no such seat");
      await changeSeat(room, hashIn(context), seat, request);
      return context.json(room.viewFor(hashIn(context)));
    })
    .post("/:room/join", async (context) => {
      const [room, { name, token = freshSecret() }] = await roomAndBody(context, JoinRequest);
      if (!SECRET.test(token))
        reject(400, "a token of your own must be 32 to 64 random hexadecimal digits, in lower case");
      const [shown, hash] = [orReject(400, () => visibleName(name)), hashOf(token)];
      const seating = await room.reseat((now) => joined(now, shown, hash, room.lines.length));
      return context.json({ seat: seatOf(seating, hash), token });
    })
    .get("/:room/log", async (context) => {
      const room = await roomIn(context);
      const log = logFileOf(room.files, room.seating, room.linesFor(hashIn(context)));
      return context.body(log, 200, { "Content-Type": "application/x-ndjson; charset=utf-8" });
    })
    .get("/:room/events", async (context) => {
      const { incoming, outgoing } = context.env;
      const [room, hash] = [await roomIn(context), hashIn(context)];
      const { browser, claim } = context.req.query();
      if (incoming.method === "GET") await arrive(room, hash);
      const lastSeen = lastSeenIn(room, context.req.header("Last-Event-ID"));
      if (streams >= limits.streams || room.presence.streams.size >= limits.streamsInRoom)
        reject(429, "too many are following rooms here; try again later");
      // The reader may have gone while the room was read, and would then never be heard to close.
      if (incoming.method === "HEAD" || incoming.socket.destroyed) return context.body(null);
      const stream = room.follow(outgoing, { hash, lastSeen, claim: seatIn(claim) });
      if (browser) browsers.add(browser, stream);
      streams++;
      outgoing.on("close", () => streams--);
      return RESPONSE_ALREADY_SENT;
    })
    .post("/:room/moves", async (context) => {
      const [room, { seq, move }] = await roomAndBody(context, MoveRequest, false);
      const lines = await room.move(hashIn(context), seq, move);
      return new Response(`{"events":[${lines.join(",")}]}`, {
        headers: { "Content-Type": "application/json" },
      });
    })
    .post("/:room/rematch", async (context) => {
      const [room, hash = ""] = [await roomIn(context), hashIn(context)];
      const { rematch = "" } = await room.reseat(async (seating) => {
        if (seatOf(seating, hash) === undefined) checkHost(room, hash);
        if (room.rematch) return seating;
        if (!room.isOver && !room.isAtLimit) reject(409, "this game is not over yet");
        countNewRoom(context);
        const isInvitation = context.req.query("invite") !== undefined;
        return {
          ...seating,
          rematch: await rooms.create(rematchOf(seating, hash, isInvitation, tallyOf(room))),
        };
      });
      await arrive(await rooms.get(rematch), hash);
      return context.json({ room: rematch });
    });
}
