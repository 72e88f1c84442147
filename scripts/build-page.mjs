import { createHash } from "node:crypto";
import { build } from "esbuild";
import { writeGenerated } from "./generated.mjs";

/**
 * The text to inline, and the hash by which the page's security policy allows it.
 * @param {string} entry
 */
async function asset(entry) {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
  });
  const text = outputFiles[0]?.text ?? "";
  return JSON.stringify({ text, hash: `sha256-${createHash("sha256").update(text).digest("base64")}` });
}

export async function buildPage() {
  const [script, style] = await Promise.all(
    ["packages/report/page/main.tsx", "packages/ui/src/styles/ui.css"].map(asset),
  );
  writeGenerated(
    "packages/report/src/generated/page-assets.ts",
    `export const script = ${script};\nexport const style = ${style};`,
  );
}
