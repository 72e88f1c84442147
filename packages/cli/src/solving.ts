import { cacheHome, solutionCache } from "@dicelog/node";
import type { Solving } from "@dicelog/solver";
import { warn } from "./terminal/output.js";
import { drawProgress } from "./terminal/progress.js";

/** For work that has a progress bar of its own. */
export const quietSolving: Solving = { store: solutionCache(cacheHome(), warn) };

export const solving: Solving = { ...quietSolving, onProgress: drawProgress };
