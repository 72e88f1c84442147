import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * The bundles hold other people's code, so their licences ship beside them.
 * @param {string} destination
 * @param {readonly import("esbuild").BuildResult[]} bundles
 */
export function writeNotices(destination, bundles) {
  const bundledFiles = bundles.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {}));
  const folders = new Set(
    bundledFiles.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []),
  );
  const notices = [...folders].map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8") : ""}`;
  });
  writeFileSync(join(destination, "THIRD-PARTY-NOTICES.txt"), notices.sort().join("\n\n"));
}
