import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatScript, playthroughs } from "@dicelog/laws";
import fc from "fast-check";

export const settings = {
  seed: Number(process.env.PROPERTY_SEED ?? 20260101),
  numRuns: Number(process.env.PROPERTY_RUNS ?? 25),
};

/** Holds a law against arbitrary games. A failure is shrunk, and saved as a script. */
export async function checkLaw(game, name, law, { fixed = {}, folder = "failures" } = {}) {
  const property = fc.asyncProperty(
    playthroughs(game, fixed),
    async (playthrough) => void (await law(playthrough)),
  );
  const run = await fc.check(property, settings);
  if (!run.failed) return;
  const path = join(folder, `${game.name}-${name.toLowerCase().replace(/\W+/g, "-")}.script`);
  const reason = String(run.errorInstance?.message).split("\n")[0];
  const script = `# Breaks the law that ${name} (--seed ${run.seed}):\n# ${reason.slice(0, 300)}\n${formatScript(run.counterexample[0])}`;
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, script);
  throw new Error(`${script}\nTo see it: npm start -- run ${path}`, { cause: run.errorInstance });
}
