import type { Progress } from "@dicelog/engine/game";
import type { Lesson, Solving } from "@dicelog/solver";
import { tableStore } from "../store/tables.js";

type Listener = (share: number, task: string) => void;

let listener: Listener | undefined;

export function reportTo(page: Listener): void {
  listener = page;
}

const ASK_AGAIN_MS = 500;

/** A site has some lessons as files. A server learns any other, and answers 202 with its progress until it has. */
async function fromHost({ file, ...lesson }: Lesson, progress: Progress): Promise<Uint8Array | undefined> {
  const address = new URL(
    `../learned/${file}?${new URLSearchParams({ lesson: JSON.stringify(lesson) })}`,
    import.meta.url,
  );
  for (;;) {
    const response = await fetch(address, { cache: "no-cache" });
    if (response.status !== 202)
      return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
    await progress(Number(await response.text()));
    await new Promise((resolve) => setTimeout(resolve, ASK_AGAIN_MS));
  }
}

export const solving: Solving = {
  // With no host in reach, this device learns for itself.
  supplier: (lesson, progress) => fromHost(lesson, progress).catch(() => undefined),
  store: tableStore,
  onProgress: (share, task) => void listener?.(share, task),
};
