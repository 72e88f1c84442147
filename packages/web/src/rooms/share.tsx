import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Awaited } from "../parts/awaited.js";
import { Button } from "../parts/button.js";
import { useResult } from "../parts/use-result.js";
import { addressForOthers } from "./requests.js";

function QrCode({ text }: { readonly text: string }): JSX.Element {
  const { size, data } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

/** A screen of this app, as a link and a QR code for another device. */
export function Share({ path, label }: { readonly path: string; readonly label: string }): JSX.Element {
  const result = useResult(addressForOthers, []);
  const field = useRef<HTMLInputElement>(null);
  const [isCopied, setCopied] = useState(false);
  async function copy(link: string): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(true);
    } catch {
      // A page on plain HTTP has no clipboard, but may still copy what is selected.
      setCopied(document.execCommand("copy"));
    }
  }
  return (
    <Awaited result={result}>
      {({ address, isLocal }) => (
        <>
          <QrCode text={`${address}#/${path}`} />
          <div class="row copy">
            <input
              ref={field}
              readOnly
              aria-label={label}
              value={`${address}#/${path}`}
              onFocus={({ currentTarget }) => currentTarget.select()}
            />
            <Button label={isCopied ? "Copied" : "Copy"} onPress={() => copy(`${address}#/${path}`)} />
          </div>
          {isLocal && (
            <p class="aside">
              This link works only on this computer. To let other devices in, start the server with{" "}
              <code>--host 0.0.0.0</code>.
            </p>
          )}
        </>
      )}
    </Awaited>
  );
}
