import { pluginFiles } from "./catalog.js";
import { solving } from "./solving.js";

/** From a checkout there is no dicelog on the path. */
const COMMAND =
  process.env.npm_package_name === "dicelog" && process.env.npm_lifecycle_event === "start"
    ? "npm start --"
    : "dicelog";

/** The text as one word of a command. On Windows, double quotes are what both cmd and PowerShell know. */
function shellWord(text: string): string {
  if (process.platform === "win32")
    return /^[\w+:./\\-]+$/.test(text)
      ? text
      : `"${text.replace(/(\\*)("|$)/g, (_, slashes, mark) => slashes + slashes + (mark && '""'))}"`;
  return /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** A path that opens as it is printed. */
export function pathWord(path: string): string {
  return shellWord(path.startsWith("-") ? `./${path}` : path);
}

export function commandWith(words: string): string {
  return `${COMMAND} ${words}`;
}

function withPlugins(words: readonly string[]): readonly string[] {
  const effort = solving.effort === 1 ? [] : ["--effort", `${solving.effort}`];
  return [...words, ...effort, ...pluginFiles().flatMap((file) => ["--plugin", file])].map(shellWord);
}

/** A command for someone to copy. It carries the effort and the plugins in use. */
export function commandOf(words: readonly string[]): string {
  return commandWith(withPlugins(words).join(" "));
}

/** A command on a log, for someone to copy. */
export function commandLine(command: string, log: string, flags: readonly string[]): string {
  return commandWith([command, pathWord(log), ...withPlugins(flags)].join(" "));
}
