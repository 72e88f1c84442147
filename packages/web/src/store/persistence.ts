import { signal } from "@preact/signals";

/** Whether the browser has promised not to clear these games by itself. */
export const isPersistent = signal<boolean | undefined>(undefined);

// A page on plain HTTP has no storage manager.
const manager: Partial<StorageManager> | undefined = globalThis.navigator?.storage;

async function learn(answer: Promise<boolean> | undefined): Promise<void> {
  isPersistent.value = (await answer?.catch(() => false)) ?? false;
}

void learn(manager?.persisted?.());

let hasAsked = false;

/** Asks only once there is a first game, since some browsers put the question to the person. */
export function askToPersist(): void {
  if (!hasAsked) void learn(manager?.persist?.());
  hasAsked = true;
}
