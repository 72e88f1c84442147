import type { RoomView } from "@dicelog/api";
import { matchOf, parseRecording } from "@dicelog/engine";
import { attemptAsync, type Result, unlessRefused } from "@dicelog/engine/basics";
import { IconButton } from "@dicelog/ui";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../catalog.js";
import { Button } from "../parts/button.js";
import { Dialog } from "../parts/dialog.js";
import { titleOf } from "../parts/screen.js";
import { useRepeated, valueIn } from "../parts/use-result.js";
import { isToBeKept, keepFinishedGame } from "./own-copy.js";
import { fetchLog, fetchView } from "./requests.js";
import { forgetRoom, noteOver, noteRematch, type Visit, visitedRooms, visitOf } from "./visited.js";

/** A finished room stays listed for this long, for the sake of a rematch. */
const LINGER_MS = 24 * 60 * 60 * 1000;

interface Listed {
  readonly room: string;
  readonly view: Result<RoomView>;
}

async function look({ room, token, game }: Visit & { readonly room: string }): Promise<Listed> {
  const view = await attemptAsync(() => fetchView(room, token));
  // An invitation that has been withdrawn is no loss to tell of.
  if (isLeft(view) && view.left.kind === "usage" && visitedRooms().some(({ rematch }) => rematch === room))
    forgetRoom(room);
  if (isLeft(view) || !view.right.finished) return { room, view };
  noteRematch(view.right);
  if (game) return { room, view };
  if (isToBeKept(view.right))
    await unlessRefused(
      keepFinishedGame(view.right, async () => matchOf(parseRecording(await fetchLog(room), catalog), true)),
    );
  else noteOver(room);
  return { room, view };
}

function statusOf(view: Result<RoomView>): { rank: number; words: string } {
  if (isLeft(view))
    return { rank: 4, words: view.left.kind === "usage" ? "no longer on the server" : "cannot be reached" };
  const { seats, turn, awaited = [turn], you, finished, halted } = view.right;
  if (halted) return { rank: 4, words: "kept, but waiting for its plugin" };
  if (finished) return { rank: 3, words: "finished" };
  if (seats[you ?? -1]?.invited) return { rank: 0, words: "You are invited" };
  if (turn === null) return { rank: 2, words: "waiting for players" };
  return awaited.some((seat) => seat === you)
    ? { rank: 0, words: "Your move" }
    : { rank: 1, words: `${seats[turn]?.name}'s turn` };
}

function isCurrent(visit: Visit | undefined): boolean {
  return visit !== undefined && (!(visit.game || visit.isOver) || Date.now() - visit.visited < LINGER_MS);
}

async function listRooms(): Promise<readonly Listed[]> {
  return (await Promise.all(visitedRooms().filter(isCurrent).map(look)))
    .filter(({ room }) => isCurrent(visitOf(room)))
    .sort((a, b) => statusOf(a.view).rank - statusOf(b.view).rank);
}

/** This device's rooms, with those that await its move first. */
export function RoomList(): JSX.Element | null {
  const [looks, setLooks] = useState(0);
  const [doomed, setDoomed] = useState<string>();
  const listed = valueIn(useRepeated(listRooms, [looks]));
  function remove(room: string): void {
    forgetRoom(room);
    setDoomed(undefined);
    setLooks(looks + 1);
  }
  if (!listed?.length) return null;
  return (
    <section class="stack" aria-label="Rooms">
      <h2 class="kicker">Your rooms</h2>
      <ul class="panel rows">
        {listed.map(({ room, view }) => {
          const { rank, words } = statusOf(view);
          return (
            <li key={room}>
              <a href={`#/room/${room}`}>
                <strong>
                  {isLeft(view) ? "A room" : titleOf(view.right.game)}{" "}
                  {rank === 0 ? <span class="badge">{words}</span> : <bdi>· {words}</bdi>}
                </strong>
                <small>
                  {!isLeft(view) && view.right.seats.map(({ name }) => name ?? "free seat").join(", ")}
                </small>
              </a>
              <IconButton icon="close" label="Forget this room" onPress={() => setDoomed(room)} />
            </li>
          );
        })}
      </ul>
      {doomed && (
        <Dialog title="Forget this room?" onClose={() => setDoomed(undefined)}>
          <p>The room goes on, but this device will lose its seat there.</p>
          <Button label="Forget it" look="button danger" onPress={() => remove(doomed)} />
        </Dialog>
      )}
    </section>
  );
}
