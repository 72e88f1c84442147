import * as t from "io-ts";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { Button } from "../parts/button.js";
import { useRepeated, valueIn } from "../parts/use-result.js";
import { recall, remember } from "../store/small-values.js";
import { addressesForOthers } from "./requests.js";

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
export function Share({
  path,
  label,
}: {
  readonly path: string;
  readonly label: string;
}): JSX.Element | null {
  const result = useRepeated(addressesForOthers, []);
  const known = useRef<readonly string[]>([]);
  const field = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState(recall("address", t.string));
  const [copied, setCopied] = useState<string>();
  if (!result) return null;
  known.current = valueIn(result) ?? known.current;
  const addresses = known.current;
  const address = addresses.find((one) => one === picked) ?? addresses[0];
  const link = `${address ?? new URL(".", location.href).href.replace(/0\.0\.0\.0|\[::\]/, "127.0.0.1")}#/${path}`;
  function pick(chosen: string): void {
    remember("address", chosen);
    setPicked(chosen);
  }
  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      // A page on plain HTTP has no clipboard, but may still copy what is selected.
      if (document.execCommand("copy")) setCopied(link);
    }
  }
  return (
    <>
      <QrCode text={link} />
      <div class="row copy">
        <input
          ref={field}
          readOnly
          aria-label={label}
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button label={copied === link ? "Copied" : "Copy"} onPress={copy} />
      </div>
      {addresses.length > 1 && (
        <label class="field cluster">
          <span class="aside">If it does not open, try another address</span>
          <select value={address} onChange={({ currentTarget }) => pick(currentTarget.value)}>
            {addresses.map((one) => (
              <option key={one} value={one}>
                {new URL(one).hostname}
              </option>
            ))}
          </select>
        </label>
      )}
      {address === undefined && (
        <p class="aside">
          This link works only on this computer. To let other devices in, join a network and start the server
          with <code>--host 0.0.0.0</code>.
        </p>
      )}
    </>
  );
}
