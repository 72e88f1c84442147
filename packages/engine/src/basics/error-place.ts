/** A file and a line, in any engine's way of writing a stack. */
const FRAME = /(?:\(|at (?!.*\()(?:async )?|@)(.+\.[cm]?[jt]sx?):(\d+):\d+/g;

/** Where dicelog's own code and the libraries that it uses are, built or not. */
const OWN = /[\\/](dist[\\/](cli|library)|packages[\\/](engine|rules)[\\/]src|assets|xstate[\\/]dist)[\\/]/;

/** The innermost place in someone else's code that an error came through. `file` is a path or a URL. */
export function placeOfError(error: unknown): { readonly file: string; readonly line: number } | undefined {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const [, file, line] = [...stack.matchAll(FRAME)].find(([, path = ""]) => !OWN.test(path)) ?? [];
  return file === undefined ? undefined : { file, line: Number(line) };
}
