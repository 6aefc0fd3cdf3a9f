import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

/** copy works on plain http too, where there is no navigator.clipboard. The text stays selected, to be copied by hand. */
async function copy(field: HTMLInputElement): Promise<boolean> {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // It is deprecated, but nothing replaces it outside a secure context.
    return document.execCommand("copy");
  }
}

/** Invitation is the link that brings a friend to a table. */
export function Invitation({ id }: { id: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<boolean>();
  useEffect(() => {
    const timer = copied ? setTimeout(() => setCopied(undefined), 5000) : undefined;
    return () => clearTimeout(timer);
  }, [copied]);
  const local = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  return (
    <div class="invitation">
      <input ref={field} readOnly aria-label="Invitation link" value={`${location.origin}/#/room/${id}`} onFocus={(event) => event.currentTarget.select()} />
      <button class="button" onClick={() => field.current && void copy(field.current).then(setCopied)}>
        {copied ? "Copied" : "Copy the link"}
      </button>
      {copied === false && <small role="alert">The link is selected. Copy it with your keyboard or its menu.</small>}
      {local && (
        <small class="muted">
          This address works only on this computer. For friends elsewhere, run <code>verbatim serve --addr 0.0.0.0:7420</code> and open an address that it prints.
        </small>
      )}
    </div>
  );
}
