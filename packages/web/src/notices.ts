import { problemIn, sentence } from "@dicelog/engine/basics";
import { signal } from "@preact/signals";

/** Something to be told, which stays until it is dismissed or the screen changes. */
export const notice = signal<string | undefined>(undefined);

export function notify(message: string): void {
  notice.value = message;
}

export function notifyOfRefusal(error: unknown): void {
  notify(sentence(problemIn(error).message));
}
