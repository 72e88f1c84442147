import { chmodSync, mkdirSync } from "node:fs";

/** A bot in Python that makes whatever move this expression gives. */
export const python = (move) => `import json, random, sys
for line in sys.stdin:
    turn = json.loads(line)
    points = turn["position"]["points"]
    wins = turn["position"]["banks"][turn["seat"]] + points >= turn["options"]["target"]
    print(json.dumps({"move": ${move}}), flush=True)
`;

export const holding = (limit) => python(`"pass" if wins or points >= ${limit} else "roll"`);

export const always = (move) => `#!/bin/sh\nwhile read line; do echo '{"move":"${move}"}'; done\n`;

/** Writes these files into the folder `class`. */
export function withClass(place, files) {
  mkdirSync(place.path("class"));
  for (const [name, text] of Object.entries(files)) {
    place.write(`class/${name}`, text);
    if (text.startsWith("#!")) chmodSync(place.path(`class/${name}`), 0o755);
  }
  return place;
}
