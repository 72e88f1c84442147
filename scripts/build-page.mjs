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

const PAGES = {
  reviewAssets: ["packages/report/page/main.tsx", "packages/ui/src/styles/ui.css"],
  findingsAssets: ["packages/report/page/findings.tsx", "packages/ui/src/styles/findings.css"],
};

export async function buildPage() {
  const sources = Object.entries(PAGES).map(async ([name, entries]) => {
    const [script, style] = await Promise.all(entries.map(asset));
    return `export const ${name} = { script: ${script}, style: ${style} };`;
  });
  writeGenerated("packages/report/src/generated/page-assets.ts", (await Promise.all(sources)).join("\n"));
}
