// Plugins with all that they import, as one module.
import { realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { isRecord, messageOf, refuse } from "@dicelog/engine/basics";
import type { BuildFailure, BuildOptions, Plugin } from "esbuild";
import { distinctPaths } from "./files.js";
import { mayReadOutside } from "./reads-outside.js";

/** The URLs of the library's modules in this install, by the names that a plugin imports them under. */
export type OwnModules = Readonly<Record<string, string>>;

export interface Plugins {
  readonly files: readonly string[];
  readonly modules: OwnModules;
}

export interface Bundle {
  /** The module, whose default export is the list of games. */
  readonly code: Uint8Array;
  readonly hash: string;
  /** The files that it was made of, installed packages apart. */
  readonly sources: readonly string[];
  /** Whether the rules may depend on more than the code, such as a file or the environment. The module exports this too. */
  readonly readsOutside: boolean;
}

/** The path of the dicelog that this file would import, if it has one. */
function libraryFor(file: string, name: string): string | undefined {
  try {
    return createRequire(resolve(file)).resolve(name);
  } catch {
    return undefined;
  }
}

function lending(modules: OwnModules): Plugin {
  return {
    name: "dicelog",
    setup(bundler) {
      bundler.onResolve({ filter: /^dicelog(\/testing)?$/ }, ({ path, importer }) => ({
        // pnpm keeps a package's own dependencies beside its real folder, and not beside the link to it.
        path: realpathSync(libraryFor(importer, path) ?? fileURLToPath(modules[path] ?? "")),
      }));
      // Only this build of fp-ts can be cut down to what is used.
      bundler.onResolve({ filter: /^fp-ts\/lib\// }, ({ path, resolveDir, kind }) =>
        bundler.resolve(path.replace("/lib/", "/es6/"), { resolveDir, kind }),
      );
    },
  };
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return isRecord(error) && Array.isArray(error.errors);
}

/** Bundles a module with this code, in memory. */
function bundling(
  contents: string,
  platform: "browser" | "node",
): BuildOptions & { write: false; metafile: true } {
  return {
    stdin: { contents, resolveDir: "." },
    absWorkingDir: process.cwd(),
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "esm",
    platform,
    logLevel: "silent",
  };
}

export async function bundleOf({ files, modules }: Plugins, platform: "browser" | "node"): Promise<Bundle> {
  const paths = distinctPaths(files).map((file) => JSON.stringify(resolve(file)));
  const imports = paths.map((path, place) => `import p${place} from ${path};`).join("");
  try {
    const { build } = await import("esbuild");
    const games = `${imports} export default [${paths.map((_, place) => `p${place}`)}].flat();`;
    const readsOutside = await mayReadOutside(build, bundling(games, platform));
    const { outputFiles, metafile } = await build({
      ...bundling(`${games} export const readsOutside = ${readsOutside};`, platform),
      target: "es2022",
      plugins: [lending(modules)],
    });
    const code = outputFiles[0]?.contents ?? new Uint8Array();
    return {
      code,
      readsOutside,
      hash: process.getBuiltinModule("node:crypto").hash("sha256", code).slice(0, 16),
      sources: Object.keys(metafile.inputs).filter((path) => !/^<|^\(|node_modules/.test(path)),
    };
  } catch (error) {
    const [first] = isBuildFailure(error) ? error.errors : [];
    const needsNode = first?.notes.some(({ text }) => text.includes("built into node"));
    const reason = `${first?.text ?? messageOf(error)}${needsNode ? ", since a browser has none of Node's modules" : ""}`;
    const { file = files.join(", "), line } = first?.location ?? {};
    return refuse("file", `the plugin cannot be put in the app: ${reason}`, { file, line });
  }
}
