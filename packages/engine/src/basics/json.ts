export function sameValue(expected: unknown, found: unknown): boolean {
  if (expected === found) return true;
  if (typeof expected !== "object" || typeof found !== "object" || !expected || !found) return false;
  if (Array.isArray(expected) && Array.isArray(found)) {
    for (let at = 0; at < expected.length; at++) if (!sameValue(expected[at], found[at])) return false;
    return expected.length === found.length;
  }
  const fields = Object.entries(expected);
  return (
    fields.length === Object.keys(found).length &&
    fields.every(([field, value]) => sameValue(value, Reflect.get(found, field)))
  );
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function isRecord(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
