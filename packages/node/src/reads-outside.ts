// Whether a plugin's rules may depend on more than its code. If so, a hash of the code cannot name a solved table.
import type { build as Build } from "esbuild";

/** The ways out, in Node and in a browser, other than importing one of Node's modules. */
const WAYS_OUT = [
  ..."process require import.meta global globalThis eval Function fetch WebSocket EventSource BroadcastChannel".split(
    " ",
  ),
  ..."Date Math.random crypto performance Intl navigator Deno Bun".split(" "),
  ..."window self document location localStorage sessionStorage indexedDB caches XMLHttpRequest".split(" "),
];

const MARK = "DICELOG_READS_OUTSIDE";

/** dicelog and what a game is made with. They take nothing from outside into a game's rules. */
const TRUSTED = /^(dicelog|xstate|io-ts|fp-ts)(\/|$)/;

/** `entry` is the code of a module that imports the plugins. The bundler knows a global from a variable of the same name. */
export async function mayReadOutside(
  build: typeof Build,
  entry: string,
  platform: "browser" | "node",
): Promise<boolean> {
  const { outputFiles, metafile } = await build({
    stdin: { contents: entry, resolveDir: "." },
    absWorkingDir: process.cwd(),
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    format: "esm",
    platform,
    external: ["dicelog", "xstate", "io-ts", "fp-ts"],
    define: Object.fromEntries(WAYS_OUT.map((name) => [name, MARK])),
    logLevel: "silent",
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const code = outputFiles[0]?.text ?? "";
  return imports.some(({ path }) => !TRUSTED.test(path)) || code.includes(MARK) || /\bimport\(/.test(code);
}
