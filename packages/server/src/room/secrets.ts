import { hash, randomBytes } from "node:crypto";

export function freshSecret(): string {
  return randomBytes(16).toString("hex");
}

/** No token is kept, on disk or in memory, but as this. */
export function hashOf(token: string): string {
  return hash("sha256", token);
}
