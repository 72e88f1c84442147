import { hash, randomBytes } from "node:crypto";

export function freshSecret(): string {
  return randomBytes(16).toString("hex");
}

/** A token is kept only as this hash, on disk and in memory. */
export function hashOf(token: string): string {
  return hash("sha256", token);
}
