// Learns the built-in games that are too big to solve, at their usual options, so that nobody else has to.
// Run it whenever such a game or the learner changes. It takes about ten minutes.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const MOST_PLAYERS = 6;
const SHIPPED = "packages/games/learned";

const scratch = mkdtempSync(join(tmpdir(), "dicelog-learn-"));
rmSync("dist/site/learned", { recursive: true, force: true });
const site = [join(scratch, "site"), "--players", `${MOST_PLAYERS}`];
execFileSync(process.execPath, ["dist/cli/dicelog.js", "site", ...site], {
  env: { ...process.env, XDG_CACHE_HOME: scratch },
  stdio: "inherit",
});
rmSync(SHIPPED, { recursive: true, force: true });
for (const folder of [SHIPPED, "dist/site/learned"])
  cpSync(join(scratch, "site/learned"), folder, { recursive: true });
rmSync(scratch, { recursive: true });
