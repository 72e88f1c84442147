import { printable, problemIn } from "@dicelog/engine/basics";
import type { Line } from "@dicelog/engine/game";
import type { LawVerdict } from "@dicelog/laws";
import { saveUnderFreeName } from "@dicelog/node";
import { report } from "../exit.js";

/** Gives the verdict with its script's path in place of its text. A script that cannot be saved is shown. */
export function saved(
  game: string,
  verdict: LawVerdict,
  folder: string,
): LawVerdict | Omit<LawVerdict, "script"> {
  if (verdict.held) return verdict;
  const { script, ...rest } = verdict;
  const words = `${game} ${verdict.law}`.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  try {
    return {
      ...verdict,
      script: saveUnderFreeName(folder, words.slice(0, 10).join("-").slice(0, 60), ".script", script),
    };
  } catch (error) {
    report(problemIn(error));
    process.stderr.write(script);
    return rest;
  }
}

export function verdictLines(verdict: ReturnType<typeof saved>): readonly Line[] {
  if (verdict.held) return [{ text: printable(`  held    ${verdict.law}`) }];
  const details = [
    "reason" in verdict && verdict.reason,
    "script" in verdict && `Saved as ${verdict.script}`,
  ];
  return [
    { text: printable(`  BROKEN  ${verdict.law}`), tone: "bad" },
    ...details.flatMap((detail) => (detail ? [{ text: printable(`          ${detail}`) }] : [])),
  ];
}
