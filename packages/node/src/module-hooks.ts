// Teaches Node two things that plugins need: where to find dicelog, and how to read TypeScript.
import nodeModule from "node:module";
import type { OwnModules } from "./bundle.js";

/**
 * The hooks are text, since older versions of Node run them in a thread of their own. There `next` gives a promise.
 *
 * A file that has no dicelog of its own to import, as after a global install, is lent this one. Only the import itself can
 * tell: `require` also looks in NODE_PATH, and a plugin may link to, or import, files that are anywhere.
 * TypeScript names `./other.ts` as `./other.js`, or with no ending.
 */
const HOOKS = `
  const require = createRequire(home);
  const isTypeScript = (url) => /^file:[^?#]*\\.m?ts([?#]|$)/.test(url);
  function resolve(specifier, context, next) {
    function otherwise(error) {
      if (Object.hasOwn(modules, specifier)) return next(modules[specifier], context);
      if (!specifier.startsWith(".") || !isTypeScript(context.parentURL)) throw error;
      return next(specifier.replace(/(\\.(m?)js)?$/, ".$2ts"), context);
    }
    try {
      const found = next(specifier, context);
      return found instanceof Promise ? found.catch(otherwise) : found;
    } catch (error) {
      return otherwise(error);
    }
  }
  function load(url, context, next) {
    if (!isTypeScript(url)) return next(url, context);
    const settings = { loader: "ts", format: "esm", target: "node20", sourcefile: url, sourcemap: "inline", logLevel: "silent" };
    const text = require("node:fs").readFileSync(new URL(url), "utf8");
    try {
      return { format: "module", source: require("esbuild").transformSync(text, settings).code, shortCircuit: true };
    } catch (error) {
      throw new SyntaxError(error.errors?.[0]?.text ?? error.message);
    }
  }`;

export function registerHooks(modules: OwnModules): void {
  // An error in TypeScript is told at its line in the source.
  process.setSourceMapsEnabled(true);
  const home = import.meta.url;
  // Newer versions of Node warn of `register`, and older ones have nothing else.
  const inThisThread: unknown = Reflect.get(nodeModule, "registerHooks");
  if (typeof inThisThread === "function") {
    const make = new Function("createRequire", "home", "modules", `${HOOKS} return { resolve, load };`);
    inThisThread(make(nodeModule.createRequire, home, modules));
    return;
  }
  const source = `import { createRequire } from "node:module";
    const [home, modules] = ${JSON.stringify([home, modules])}; ${HOOKS} export { resolve, load };`;
  nodeModule.register(`data:text/javascript,${encodeURIComponent(source)}`);
}
