/** Room for an error's place, its line of code and its message. */
const LAST_LINES = 8;

/** Lines of a crash that tell a bot's author nothing. */
const NOISE: readonly RegExp[] = [
  // The part of a Python traceback that comes from how the bot was started.
  /^ *File "(<string>|.*runpy).*\n/gm,
  // Node quotes the line that threw, even where that line is its own.
  /^node:internal.*\n.*\n.*\^\n/gm,
  // A stack trace, with the error's fields that Node puts after it.
  /^\s+at .*\{\n(.*\n)*?\}\n/gm,
  /^\s+at .*\n/gm,
  /^(Node\.js v\d.*|\s*)\n/gm,
];

/** The end of a program's standard error, without what would push the error's own message out of it. */
export function gistOfErrors(text: string): string {
  const lines = `${text.replaceAll("\r\n", "\n")}\n`;
  return NOISE.reduce((rest, noise) => rest.replace(noise, ""), lines)
    .trimEnd()
    .split("\n")
    .slice(-LAST_LINES)
    .join("\n");
}
