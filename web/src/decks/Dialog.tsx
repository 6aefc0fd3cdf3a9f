import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../api";

interface Props {
  title: string;
  close: () => void;
  children: ComponentChildren;
  buttons: ComponentChildren;
  failure?: string;
}

/** Dialog is modal for as long as it is drawn. */
export function Dialog({ title, close, children, buttons, failure }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog class="decks-dialog panel" ref={dialog} aria-label={title} onClose={close}>
      <h2>{title}</h2>
      {children}
      <Failure text={failure} />
      <footer>
        <button class="button" onClick={() => dialog.current?.close()}>
          Close
        </button>
        {buttons}
      </footer>
    </dialog>
  );
}

export function Failure({ text }: { text: string | undefined }): JSX.Element | null {
  return text ? (
    <p class="error decks-failure" role="alert">
      {text}
    </p>
  ) : null;
}

/** useAttempt runs requests, and keeps whether one is under way and why the last one failed. */
export function useAttempt(): { attempt: (request: () => Promise<unknown>) => void; busy: boolean; failure: string } {
  const [state, setState] = useState({ busy: false, failure: "" });
  const attempt = (request: () => Promise<unknown>): void => {
    setState({ busy: true, failure: "" });
    request().then(
      () => setState({ busy: false, failure: "" }),
      (error: unknown) => setState({ busy: false, failure: messageOf(error) }),
    );
  };
  return { attempt, ...state };
}
