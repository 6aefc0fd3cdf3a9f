import "./sandbox.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf, post } from "../api";
import { ManaText } from "../cards";
import { go } from "../router";
import type { OpenedTable, Outline, SandboxReading, SandboxRequest } from "../wire";
import { displaced, draft, examples, load } from "./draft";
import { Editor, showLine } from "./Editor";
import { Position } from "./Position";
import { Reference } from "./Reference";

const typingPause = 200;
const longestText = 1 << 20;
const tooLong = "A scenario's text can be at most 1 MiB here. Run larger files with `verbatim scenario`.";

/** useReading is what the server makes of the draft. While the text is broken, it keeps the last position that could be read. */
function useReading(onError: (message: string) => void): { reading?: SandboxReading; lastRead?: SandboxReading } {
  const [state, setState] = useState<{ reading?: SandboxReading; lastRead?: SandboxReading }>({});
  const { text, chosen } = draft.value;
  useEffect(() => {
    let current = true;
    const timer = setTimeout(
      () => {
        onError(text.length > longestText ? tooLong : "");
        if (text.length <= longestText) {
          post<SandboxReading>("/sandbox/reading", { scenario: text, document: chosen } satisfies SandboxRequest).then(
            (reading) => current && setState((old) => ({ ...old, reading, ...(reading.outline.players.length > 0 && { lastRead: reading }) })),
            (error: unknown) => current && onError(messageOf(error)),
          );
        }
      },
      state.reading ? typingPause : 0,
    );
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [text, chosen]);
  return state;
}

function headline({ status, checks }: Outline): string {
  switch (status) {
    case "pass":
      return ["✓ Ready to play", "✓ Its check holds", "✓ Both checks hold"][checks] ?? `✓ All ${checks} checks hold`;
    case "fail":
      return "✕ It fails. Step through it to see where.";
    case "unsupported":
      return "✕ A card cannot be played";
    case "error":
      return "✕ It cannot be played as written";
  }
}

function Verdict({ outline, onLine }: { outline: Outline; onLine: (line: number) => void }): JSX.Element {
  return (
    <>
      <strong class={outline.status === "pass" ? "sandbox-passes" : "error"}>{headline(outline)}</strong>
      <ul aria-label="Problems">
        {outline.faults.map(({ line, text }, i) => (
          <li key={i}>
            {line > 0 && <button onClick={() => onLine(line)}>Line {line}</button>} {text}
          </li>
        ))}
      </ul>
    </>
  );
}

function Sources({ onFile, onLoad }: { onFile: (file: File | undefined) => void; onLoad: (text: string, chosen?: number) => void }): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const before = displaced.value;
  const save = (): void => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([draft.value.text], { type: "application/yaml" }));
    link.download = "scenario.yaml";
    link.click();
    URL.revokeObjectURL(link.href);
  };
  return (
    <div class="sandbox-row">
      <h1>Sandbox</h1>
      <select
        aria-label="Examples"
        value={Object.values(examples).find((text) => text === draft.value.text) ?? ""}
        onChange={(event) => onLoad(event.currentTarget.value)}
      >
        <option value="" disabled>
          Examples…
        </option>
        {Object.entries(examples).map(([title, text]) => (
          <option key={title} value={text}>
            {title}
          </option>
        ))}
      </select>
      <button class="button" onClick={() => picker.current?.click()}>
        Open…
      </button>
      <input
        ref={picker}
        type="file"
        accept=".yaml,.yml,.txt"
        hidden
        onChange={({ currentTarget }) => {
          onFile(currentTarget.files?.[0]);
          currentTarget.value = "";
        }}
      />
      <button class="button" onClick={save}>
        Save
      </button>
      {before && (
        <button class="button" onClick={() => onLoad(before.text, before.chosen)}>
          Restore my text
        </button>
      )}
    </div>
  );
}

/** SandboxPage edits a scenario and takes it to the table. */
export function SandboxPage(): JSX.Element {
  const { text } = draft.value;
  const area = useRef<HTMLTextAreaElement>(null);
  const [error, setError] = useState("");
  const [wantedSeat, setSeat] = useState(0);
  const { reading, lastRead } = useReading(setError);
  const outline = reading?.outline;
  const players = lastRead?.outline.players ?? [];
  const seat = wantedSeat < players.length ? wantedSeat : 0;
  const playable = outline?.status === "pass" || outline?.status === "fail";

  const goToLine = (line: number): void => showLine(area.current, line, true);
  const choose = (chosen: number): void => {
    if (chosen !== draft.value.chosen) {
      draft.value = { ...draft.value, chosen };
    }
  };
  const replaceText = (other: string, chosen?: number): void => {
    load(other, chosen);
    area.current?.closest(".editor")?.scrollTo(0, 0);
  };
  const openFile = (file: File | undefined): void => {
    if (file && file.size > longestText) {
      setError(tooLong);
    } else {
      file?.text().then(replaceText, (reason: unknown) => setError(messageOf(reason)));
    }
  };
  const open = (takeOver: boolean): void => {
    const request: SandboxRequest = { scenario: draft.value.text, document: reading?.document ?? 0, seat, take_over: takeOver };
    post<OpenedTable>("/sandbox", request).then(
      ({ id }) => go("table", id),
      (reason: unknown) => setError(messageOf(reason)),
    );
  };

  return (
    <div
      class="sandbox"
      onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && playable && open(false)}
      onDragOver={(event) => event.dataTransfer?.types.includes("Files") && event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer?.files[0]) {
          event.preventDefault();
          openFile(event.dataTransfer.files[0]);
        }
      }}
    >
      <div class="sandbox-text">
        <Sources onFile={openFile} onLoad={replaceText} />
        <Editor
          text={text}
          area={area}
          faulty={outline?.faults.map(({ line }) => line).filter(Boolean) ?? []}
          onText={(typed) => (draft.value = { ...draft.value, text: typed })}
          onCaret={(line) => choose(Math.max(0, (reading?.scenarios.filter((scenario) => scenario.line <= line).length ?? 0) - 1))}
        />
        <div class="panel sandbox-verdict" role="status">
          {error ? <strong class="error">{error}</strong> : outline && <Verdict outline={outline} onLine={goToLine} />}
        </div>
        <p id="editor-keys" class="muted">
          Ctrl+Enter steps through. Tab indents; Escape, then Tab, leaves the editor.
        </p>
      </div>

      <div class="sandbox-side">
        <div class="sandbox-row">
          <button class="button primary" disabled={!playable} onClick={() => open(false)}>
            Step through
          </button>
          <button class="button" disabled={!playable || !outline.complete} title="Take over where the script ends" onClick={() => open(true)}>
            Play from here
          </button>
          <label>
            as{" "}
            <select aria-label="Your seat" value={seat} onChange={(event) => setSeat(Number(event.currentTarget.value))}>
              {players.map(({ name }, i) => (
                <option key={i} value={i}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </div>
        <div class="sandbox-summary">
          {reading && reading.scenarios.length > 1 && (
            <select
              aria-label="Which scenario"
              value={reading.document}
              onChange={(event) => {
                const chosen = Number(event.currentTarget.value);
                choose(chosen);
                showLine(area.current, reading.scenarios[chosen]?.line ?? 1, false);
              }}
            >
              {reading.scenarios.map(({ name, line }, i) => (
                <option key={i} value={i}>
                  {i + 1} of {reading.scenarios.length}: {name || `line ${line}`}
                </option>
              ))}
            </select>
          )}
          {lastRead && (
            <section class={lastRead === reading ? "panel" : "panel sandbox-stale"} aria-label="Position">
              <h2>{lastRead.outline.name || "Position"}</h2>
              {lastRead !== reading && <p class="muted">As it was when it could last be read.</p>}
              <Position players={players} seat={seat} madeUp={lastRead.made_up} onLine={goToLine} />
            </section>
          )}
          {outline && outline.steps.length > 1 && (
            <section class="panel">
              <h2>What happens</h2>
              <ol aria-label="Steps">
                {outline.steps.map((step, i) => (
                  <li key={i}>
                    <ManaText text={step} />
                  </li>
                ))}
              </ol>
            </section>
          )}
          <Reference />
        </div>
      </div>
    </div>
  );
}
