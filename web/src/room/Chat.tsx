import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RoomLink } from "./link";
import { ownName } from "./words";

/** Chat is what has been said at a table, and a line to add to it. */
export function Chat({ link }: { link: RoomLink }): JSX.Element {
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState("");
  async function say(): Promise<void> {
    setText("");
    const why = await link.act({ kind: "say", text, name: ownName.value.trim() });
    setRefusal(why);
    if (why) {
      setText((typed) => typed || text);
    }
  }
  return (
    <section class="chat" aria-label="Chat">
      <div class="chat-scroll" tabIndex={0}>
        <div aria-live="polite">
          {link.chat.value.map((line) => (
            <p key={line.number} data-seat={line.seat}>
              <bdi>{line.name}</bdi>
              {line.seat < 0 && <small class="muted"> (no seat)</small>} <span dir="auto">{line.text}</span>
            </p>
          ))}
        </div>
      </div>
      {refusal && (
        <p class="error" role="alert">
          {refusal}
        </p>
      )}
      <form
        onSubmit={(event) => {
          event.preventDefault();
          if (text.trim()) {
            void say();
          }
        }}
      >
        <input
          aria-label="Message"
          placeholder="Say something"
          maxLength={500}
          autocomplete="off"
          enterKeyHint="send"
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
        />
      </form>
    </section>
  );
}
