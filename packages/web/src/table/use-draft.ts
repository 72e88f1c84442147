import type * as t from "io-ts";
import { useState } from "preact/hooks";
import { forget, keysUnder, recall, remember } from "../store/small-values.js";

const FOLDER = "draft/";
const MOST_DRAFTS = 40;

/** State that outlasts a reload, for what a player has begun and not yet played. Without a name it lasts as long as the screen. */
export function useDraft<Draft>(
  name: string | undefined,
  codec: { readonly is: t.Is<Draft> },
): readonly [Draft | undefined, (draft: Draft) => void] {
  const [draft, setDraft] = useState(() => (name === undefined ? undefined : recall(FOLDER + name, codec)));
  function keep(next: Draft): void {
    setDraft(next);
    if (name === undefined) return;
    const others = keysUnder(FOLDER).filter((key) => key !== FOLDER + name);
    others.slice(MOST_DRAFTS).forEach(forget);
    remember(FOLDER + name, next);
  }
  return [draft, keep];
}
