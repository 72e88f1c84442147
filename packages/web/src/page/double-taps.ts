/** The second half of a double tap comes within this many milliseconds, and this many pixels. */
export const DOUBLE_TAP_MS = 300;
const REACH = 24;

/** The first half of a double tap may bring something else under the finger. Whatever that is, it ignores the second. */
export function guardAgainstDoubleTaps(): void {
  let last: { readonly tap: MouseEvent; readonly control: Element | null } | undefined;
  function judge(tap: MouseEvent): void {
    // A key or a script makes a click with no count.
    if (tap.detail === 0 || !(tap.target instanceof Element)) return;
    const control = tap.target.closest("button, a, summary, label, input");
    const isSecond =
      last &&
      tap.timeStamp - last.tap.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(tap.x - last.tap.x, tap.y - last.tap.y) < REACH;
    // A label passes its click on to its field.
    if (isSecond && control !== last?.control && !last?.control?.contains(control)) {
      tap.preventDefault();
      tap.stopPropagation();
    } else last = { tap, control };
  }
  addEventListener("click", judge, { capture: true });
}
