import "./script.css";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ManaText } from "../cards";
import type { Script, TableRequest } from "../wire";

interface ScriptProps {
  script: Script;
  send: (request: TableRequest) => void;
}

/** ScriptControls steps through a scenario on the table, and hands the game over to the player. */
export function ScriptControls({ script: { steps, done, verdict }, send }: ScriptProps): JSX.Element {
  const next = steps[done];

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const typing = event.target instanceof Element && event.target.closest("input, select, textarea, dialog");
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || typing) {
        return;
      }
      if (event.key === "ArrowRight" && next !== undefined) {
        send({ kind: "step" });
      } else if (event.key === "ArrowLeft" && done > 0) {
        send({ kind: "undo" });
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [next, done, send]);

  return (
    <div class="script-controls" role="group" aria-label="Script">
      <button class="button" disabled={done === 0} title="Left arrow" onClick={() => send({ kind: "undo" })}>
        Back
      </button>
      <p role="status">
        {next === undefined ? (
          <strong class={verdict === "pass" ? "passed" : "error"}>{verdict === "pass" ? "✓ The scenario passes" : "✕ The scenario fails"}</strong>
        ) : (
          <>
            <span class="muted">
              Next, {done + 1} of {steps.length}:
            </span>{" "}
            <ManaText text={next} />
          </>
        )}
      </p>
      {/* The table's space bar presses the main command. */}
      <button class="button primary main-command" disabled={next === undefined} title="Space or right arrow" onClick={() => send({ kind: "step" })}>
        Step
      </button>
      <button class="button" title="Play on from here against bots" onClick={() => send({ kind: "take_over" })}>
        Take over
      </button>
    </div>
  );
}

/** ScriptSteps lists a scenario's steps and, once they have been played, what went wrong. */
export function ScriptSteps({ script: { name, steps, done, verdict } }: { script: Script }): JSX.Element {
  const list = useRef<HTMLOListElement>(null);
  const failure = verdict === "pass" ? undefined : verdict;

  useLayoutEffect(() => {
    list.current?.children[Math.min(done, steps.length - 1)]?.scrollIntoView({ block: "nearest" });
  }, [done, steps.length]);

  return (
    <section class={failure ? "script failed" : "script"} aria-label="Scenario">
      <header>
        <h2 title={name}>{name || "Scenario"}</h2>
        <a href="#/sandbox">Edit</a>
      </header>
      <ol ref={list} aria-label="Steps" tabIndex={0}>
        {steps.map((step, i) => {
          const failed = failure !== undefined && i === steps.length - 1;
          return (
            <li key={i} class={failed ? "error" : i < done ? "done" : undefined} aria-current={i === done ? "step" : undefined}>
              <span class="script-mark" aria-hidden="true">
                {failed ? "✕" : i < done ? "✓" : i + 1}
              </span>
              <span>
                <ManaText text={step} />
                {failed && <span class="script-failure">{failure}</span>}
              </span>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
