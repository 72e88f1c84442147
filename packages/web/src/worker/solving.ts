import type { Solving } from "@dicelog/solver";
import { tableStore } from "../store/tables.js";

type Listener = (share: number, task: string) => void;

let listener: Listener | undefined;

export function reportTo(page: Listener): void {
  listener = page;
}

export const solving: Solving = {
  store: tableStore,
  onProgress: (share, task) => void listener?.(share, task),
};
