import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hidePreview } from "../../cards";

interface Props {
  label: string;
  class: string;
  style?: Record<string, string>;
  /** onClose makes it a dialog that Escape, or a click outside it, closes. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** Modal covers the table and holds the focus for as long as it is rendered. */
export function Modal({ label, class: name, style, onClose, children }: Props): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.querySelector<HTMLElement>(":focus");
    const byKeyboard = opener?.matches(":focus-visible");
    dialog?.showModal();
    (dialog?.querySelector<HTMLElement>("[data-focus], .number-field input") ?? dialog)?.focus();
    hidePreview();
    return () => {
      dialog?.close();
      // What was clicked would otherwise look, after Escape, as if the keyboard had chosen it.
      if (byKeyboard) {
        opener?.focus({ preventScroll: true });
      } else {
        opener?.blur();
      }
    };
  }, []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog ref={ref} class={`table-dialog ${name}`} style={style} aria-label={label} tabIndex={-1} onCancel={cancel} onClick={(event) => event.target === ref.current && onClose?.()}>
      <div class="dialog-body">
        {children}
        {onClose && (
          <button class="dialog-close" aria-label="Close" onClick={onClose}>
            ×
          </button>
        )}
      </div>
    </dialog>
  );
}
