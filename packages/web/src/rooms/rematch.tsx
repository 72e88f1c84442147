import type { RoomView } from "@dicelog/api";
import type { JSX } from "preact";
import { notifyOfRefusal } from "../notices.js";
import { Button } from "../parts/button.js";
import { useRepeated, valueIn } from "../parts/use-result.js";
import { go } from "../route.js";
import { askRematch, fetchView } from "./requests.js";
import { keepRematch, visitOf } from "./visited.js";

export interface RematchOffer {
  readonly label: string;
  /** Absent for a watcher, until a player has called a rematch. */
  readonly act?: () => Promise<void>;
}

export function rematchOffer(view: RoomView, token: string | undefined): RematchOffer {
  const mayCall = view.you !== null || view.hosting;
  async function goThere(): Promise<void> {
    const rematch = mayCall ? await askRematch(view.room, token) : (view.rematch ?? "");
    keepRematch(view.room, rematch);
    go(`room/${rematch}`);
  }
  return {
    label: view.rematch ? `${view.you === null ? "Watch" : "Join"} the rematch` : "Rematch",
    act: mayCall || view.rematch ? () => goThere().catch(notifyOfRefusal) : undefined,
  };
}

export function describeTally({ seats, tally = [] }: RoomView): string {
  return `Wins so far: ${seats.flatMap(({ name }, seat) => (name === null ? [] : `${name} ${tally[seat] ?? 0}`)).join(", ")}.`;
}

/** For a screen other than the room's own. */
export function RematchButton({ room }: { readonly room: string }): JSX.Element | null {
  const token = visitOf(room)?.token;
  const view = valueIn(useRepeated(() => fetchView(room, token), []));
  const { label = "", act } = view?.finished ? rematchOffer(view, token) : {};
  return act ? <Button label={label} look={view?.rematch ? "button main" : "button"} onPress={act} /> : null;
}
