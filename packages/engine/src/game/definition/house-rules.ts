import type { Description } from "./definition.js";

/** What a game under these house rules says of itself. Its rules are its base's, and then each house rule's. */
export function underHouseRules(base: Description, houseRules: readonly Description[]): Description {
  const paragraphsOf = ({ rules = [] }: Description): readonly string[] => [rules].flat();
  const own = houseRules.flatMap((one) => {
    const [first = one.summary, ...rest] = paragraphsOf(one);
    return first === undefined ? [] : [`House rule: ${first}`, ...rest];
  });
  return { ...base, ...houseRules.at(-1), rules: [...paragraphsOf(base), ...own] };
}
