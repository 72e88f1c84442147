import { IconButton } from "@dicelog/ui";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { closeOnBack } from "../page/back-closes-dialogs.js";

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** A dialog is open for as long as it is drawn. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  const latest = useRef(onClose);
  latest.current = onClose;
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    const leaveHistory = closeOnBack(() => latest.current());
    return () => {
      // Closing it, and not just removing it, gives the focus back.
      dialog?.close();
      leaveHistory();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it too
    <dialog
      ref={ref}
      aria-label={title}
      onCancel={onClose}
      onClick={({ target }) => target === ref.current && onClose()}
    >
      <div class="stack">
        <div class="bar">
          <h2>{title}</h2>
          <IconButton icon="close" label="Close" onPress={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
