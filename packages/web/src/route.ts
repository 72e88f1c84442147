// Screens are named after the #, so that the app works from any path of any host.

import { signal } from "@preact/signals";
import { notice } from "./notices.js";

function current(): string {
  return location.hash.replace(/^#\/?/, "").split("?")[0] ?? "";
}

/** Such as `game/ID`. */
export const route = signal(current());

function follow(): void {
  if (route.peek() !== current()) notice.value = undefined;
  route.value = current();
}

addEventListener("hashchange", follow);

export function go(path: string): void {
  location.hash = `#/${path}`;
}

/** Leaves no step for the back button. */
export function redirect(path: string): void {
  history.replaceState(null, "", `#/${path}`);
  follow();
}
