import { amend, parseFaces, type Result } from "@dicelog/engine";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { readLines } from "./files.js";

export function readDiceFile(path: string): Result<readonly number[]> {
  const lines = readLines(path);
  if (isLeft(lines)) return lines;
  const faces: number[] = [];
  for (const [index, line] of lines.right.entries()) {
    const parsed = parseFaces(line.trim().startsWith("#") ? "" : line);
    if (isLeft(parsed)) return amend(parsed, { kind: "file", file: path, line: index + 1 });
    for (const face of parsed.right) faces.push(face);
  }
  return right(faces);
}
