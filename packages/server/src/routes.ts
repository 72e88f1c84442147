import type { IncomingMessage } from "node:http";
import { SECRET } from "@dicelog/api";
import { quote } from "@dicelog/engine/basics";
import { checkName, joinLines } from "@dicelog/engine/game";
import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import { type Context, Hono } from "hono";
import type * as t from "io-ts";
import type { Allowance } from "./limits.js";
import { RoomRequest } from "./plan.js";
import { orReject, reject } from "./rejection.js";
import { bodyOf, JoinRequest, MoveRequest } from "./requests.js";
import { freshSecret, type Room } from "./room.js";
import { SEATING_VERSION } from "./room-files.js";
import type { Rooms } from "./rooms.js";

export type NodeEnv = { Bindings: HttpBindings };

function tokenIn({ headers }: IncomingMessage): string | undefined {
  return /^Bearer +(\S+)$/i.exec(headers.authorization ?? "")?.[1];
}

function ownSeat(room: Room, { env: { incoming, outgoing } }: Context<NodeEnv>): number {
  const seat = room.seatOf(tokenIn(incoming));
  if (seat !== undefined) return seat;
  outgoing.setHeader("WWW-Authenticate", "Bearer");
  return reject(401, "this needs the token of a seat in this room, as Authorization: Bearer TOKEN");
}

function lastSeenIn(room: Room, header = ""): number {
  if (!/^(-1|\d{1,15})?$/.test(header)) reject(400, `Last-Event-ID must be a seq, not ${quote(header)}`);
  const seq = header === "" ? -1 : Number(header);
  return seq < room.lines.length ? seq : reject(409, `this room's log has no seq ${seq}`);
}

/** docs/rooms.md has the protocol, and the order in which its errors are tried. */
export function roomRoutes(rooms: Rooms, newRooms: Allowance): Hono<NodeEnv> {
  const { referees, limits } = rooms.settings;
  const roomIn = ({ req }: Context<NodeEnv>): Promise<Room> => rooms.get(req.param("room") ?? "");
  let streams = 0;

  function countNewRoom(context: Context<NodeEnv>): void {
    if (!newRooms.take(context.env.incoming))
      reject(429, "too many rooms have been made from this address; try again later");
  }

  async function roomAndBody<Props extends t.Props>(
    context: Context<NodeEnv>,
    codec: t.TypeC<Props>,
  ): Promise<readonly [Room, t.TypeOf<t.TypeC<Props>>]> {
    await roomIn(context);
    const body = await bodyOf(context.env.incoming, limits.bodyBytes, codec);
    return [await roomIn(context), body];
  }

  return new Hono<NodeEnv>()
    .post("/", async (context) => {
      const request = await bodyOf(context.env.incoming, limits.bodyBytes, RoomRequest);
      const plan = await referees.plan(request, () => countNewRoom(context));
      const room = await rooms.create({ version: SEATING_VERSION, ...plan });
      return context.json({ room }, 201);
    })
    .get("/:room", async (context) => {
      const room = await roomIn(context);
      return context.json(room.viewFor(room.seatOf(tokenIn(context.env.incoming))));
    })
    .post("/:room/join", async (context) => {
      const [room, { name, token = freshSecret() }] = await roomAndBody(context, JoinRequest);
      if (!SECRET.test(token))
        reject(400, "a token of your own must be 32 to 64 random hexadecimal digits, in lower case");
      return context.json({
        seat: await room.join(
          orReject(400, () => checkName(name.trim())),
          token,
        ),
        token,
      });
    })
    .get("/:room/log", async (context) =>
      context.body(joinLines((await roomIn(context)).lines), 200, {
        "Content-Type": "application/x-ndjson; charset=utf-8",
      }),
    )
    .get("/:room/events", async (context) => {
      const { incoming, outgoing } = context.env;
      const room = await roomIn(context);
      const lastSeen = lastSeenIn(room, context.req.header("Last-Event-ID"));
      if (streams >= limits.streams || room.streams.size >= limits.streamsInRoom)
        reject(429, "too many are following rooms here; try again later");
      // The reader may have gone while the room was read, and would then never be heard to close.
      if (incoming.method === "HEAD" || incoming.socket.destroyed) return context.body(null);
      room.follow(outgoing, room.seatOf(tokenIn(incoming)), lastSeen);
      streams++;
      outgoing.on("close", () => streams--);
      return RESPONSE_ALREADY_SENT;
    })
    .post("/:room/moves", async (context) => {
      const [room, { seq, move }] = await roomAndBody(context, MoveRequest);
      const lines = await room.move(ownSeat(room, context), seq, move);
      return new Response(`{"events":[${lines.join(",")}]}`, {
        headers: { "Content-Type": "application/json" },
      });
    })
    .post("/:room/rematch", async (context) => {
      const room = await roomIn(context);
      ownSeat(room, context);
      return context.json({
        room: await room.rematch((seating) => {
          countNewRoom(context);
          return rooms.create(seating);
        }),
      });
    });
}
