/**
 * A browser translates a page by putting a <font> in the place of each text, and Preact goes on writing to the text.
 * So a text that changes is put back, for the browser to translate anew.
 */
export function keepTranslatedTextLive(): void {
  const standIns = new WeakMap<Node, ChildNode>();
  const changes = new MutationObserver((records) => {
    for (const { target } of records) if (!target.parentNode) standIns.get(target)?.replaceWith(target);
  });
  const isStandIn = (node: Node | null): node is HTMLElement =>
    node instanceof HTMLElement && node.localName === "font";
  new MutationObserver((records) => {
    for (const { removedNodes, addedNodes, previousSibling, nextSibling } of records) {
      const standIn = [...Array.from(addedNodes), previousSibling, nextSibling].find(isStandIn);
      for (const text of standIn ? Array.from(removedNodes).filter((node) => node instanceof Text) : []) {
        if (standIn) standIns.set(text, standIn);
        changes.observe(text, { characterData: true });
      }
    }
  }).observe(document.body, { childList: true, subtree: true });
}
