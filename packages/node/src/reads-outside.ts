// Whether a plugin's rules may depend on more than its code. If so, a hash of the code cannot name a solved table.
import type { build as Build, BuildOptions } from "esbuild";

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
const TRUSTED = ["dicelog", "xstate", "io-ts", "fp-ts"];

function isTrusted({ path }: { readonly path: string }): boolean {
  return TRUSTED.some((name) => path === name || path.startsWith(`${name}/`));
}

/** `options` bundle a module that imports the plugins. The bundler knows a global from a variable of the same name. */
export async function mayReadOutside(
  build: typeof Build,
  options: BuildOptions & { write: false; metafile: true },
): Promise<boolean> {
  const { outputFiles, metafile } = await build({
    ...options,
    external: TRUSTED,
    define: Object.fromEntries(WAYS_OUT.map((name) => [name, MARK])),
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  const code = outputFiles[0]?.text ?? "";
  return !imports.every(isTrusted) || code.includes(MARK) || /\bimport\(/.test(code);
}
