import { signal } from "@preact/signals";

/** Something to be told, which stays until it is dismissed or the screen changes. */
export const notice = signal<string | undefined>(undefined);

export function notify(message: string): void {
  notice.value = message;
}
