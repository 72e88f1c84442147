// Each package is checked alone, so that it sees only its own globals. The examples and test/types
// are checked against the built library, as a user's programs would be.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

const packages = readdirSync("packages").map((name) => `packages/${name}`);
const failed = [
  "scripts",
  ...packages,
  "packages/report/page",
  "packages/web/service-worker",
  "examples",
  "test/types",
]
  .filter((folder) => existsSync(`${folder}/tsconfig.json`))
  .filter(
    (folder) =>
      spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", folder], { stdio: "inherit" })
        .status !== 0,
  );
console.log(failed.length > 0 ? `Types fail in: ${failed.join(", ")}` : "Types check.");
process.exitCode = failed.length > 0 ? 1 : 0;
