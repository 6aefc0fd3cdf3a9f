import "./script.css";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ManaText } from "../cards";
import type { Script, TableRequest } from "../wire";

/** ScriptBar steps through a scenario on the table, and hands the game over to the player. */
export function ScriptBar({ script, send }: { script: Script; send: (request: TableRequest) => void }): JSX.Element {
  const { steps, done, verdict } = script;
  const list = useRef<HTMLOListElement>(null);
  const canStep = done < steps.length;

  useEffect(() => {
    list.current?.children[Math.min(done, steps.length - 1)]?.scrollIntoView({ block: "nearest" });
  }, [done, steps.length, verdict]);

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const focus = event.target instanceof Element ? event.target : document.body;
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || focus.closest("input, select, textarea, dialog")) {
        return;
      }
      if (canStep && (event.key === "ArrowRight" || (event.key === " " && !focus.closest("button, a")))) {
        event.preventDefault();
        send({ kind: "step" });
      } else if (done > 0 && event.key === "ArrowLeft") {
        event.preventDefault();
        send({ kind: "undo" });
      }
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [canStep, done, send]);

  return (
    <section class="script" aria-label="Scenario">
      <header>
        <h2>{script.name || "Scenario"}</h2>
        <a href="#/sandbox">Edit</a>
      </header>
      <ol ref={list} aria-label="Steps">
        {steps.map((step, i) => {
          const failed = i === steps.length - 1 && verdict !== undefined && verdict !== "pass";
          return (
            <li key={i} class={failed ? "failed" : i < done ? "done" : undefined} aria-current={i === done ? "step" : undefined}>
              <span class="script-mark" aria-hidden="true">
                {failed ? "✕" : i < done ? "✓" : i + 1}
              </span>
              <span>
                <ManaText text={step} />
              </span>
            </li>
          );
        })}
      </ol>
      <p role="status" class={verdict === undefined ? "script-count" : `script-verdict ${verdict === "pass" ? "passed" : "failed"}`}>
        {verdict === undefined ? (
          `${done} of ${steps.length} steps played`
        ) : verdict === "pass" ? (
          <strong>✓ The scenario passes.</strong>
        ) : (
          <>
            <strong>✕ The scenario fails.</strong> {verdict}
          </>
        )}
      </p>
      <div class="script-buttons">
        <button class="button" disabled={done === 0} title="Left arrow" onClick={() => send({ kind: "undo" })}>
          Back
        </button>
        <button class="button primary" disabled={!canStep} title="Space or right arrow" onClick={() => send({ kind: "step" })}>
          Step
        </button>
        <button class="button" title="Play on from here against bots" onClick={() => send({ kind: "take_over" })}>
          Take over
        </button>
      </div>
    </section>
  );
}
