import { showValue } from "../../basics/text.js";
import type { EventBody } from "../events.js";

/** An event as scripts write it: `Rolled player=0 dice=1,1 points=0`. */
export function describeEvent(event: EventBody): string {
  const fields = Object.entries(event).filter(([field]) => field !== "type" && field !== "seq");
  return [event.type, ...fields.map(([field, value]) => `${field}=${describeField(value)}`)].join(" ");
}

function describeField(value: unknown): string {
  if (Array.isArray(value)) return showValue(value).slice(1, -1);
  return typeof value === "string" && /^[\w-]{1,40}$/.test(value) ? value : showValue(value);
}
