import type { ComponentChildren, JSX } from "preact";

export function Scrolling({ children }: { readonly children: ComponentChildren }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus
    <div class="scrolls" tabIndex={0}>
      {children}
    </div>
  );
}
