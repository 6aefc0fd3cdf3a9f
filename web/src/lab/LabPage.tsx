import "./lab.css";
import "./results.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api";
import { Failure } from "../decks/Dialog";
import { useDrop } from "../decks/Import";
import type { LabRun } from "../wire";
import { counted } from "../words";
import { addFiles } from "./Field";
import { RunView } from "./RunView";
import { history, isOpen, loadHistory, titleOf, usePolling } from "./runs";
import { change, loadDecks, loadSetup, modes } from "./setup";
import { SetupForm } from "./SetupForm";

function stateOf({ state, played, planned }: LabRun): string {
  const games = counted(played, "game");
  return { waiting: "waiting", playing: `${Math.floor((100 * played) / planned)}% played`, finished: games, stopped: `stopped after ${games}` }[state];
}

function RunList({ runs, kept, current }: { runs: LabRun[]; kept: number; current: string }): JSX.Element {
  return (
    <nav class="panel lab-runs" aria-label="Your runs">
      <h2>Your runs</h2>
      <ul>
        {runs.map((run) => (
          <li key={run.id}>
            <a href={`#/lab/run/${run.id}`} class={isOpen(run) ? "open" : undefined} aria-current={run.id === current ? "page" : undefined}>
              <strong>{titleOf(run)}</strong>
              <small class="muted">
                {modes[run.asked.kind].title} · {stateOf(run)} · {new Date(run.created).toLocaleTimeString([], { timeStyle: "short" })}
              </small>
            </a>
          </li>
        ))}
      </ul>
      <small class="muted">The last {kept} are kept until the server stops. Export those that you want for longer.</small>
    </nav>
  );
}

function Welcome(): JSX.Element {
  return (
    <section class="lab-welcome">
      <h2>Thousands of games in seconds</h2>
      <p class="muted">Bots play your deck by the full rules. Win rates come with their 95% intervals, and every game can be watched.</p>
      <dl>
        <dt>Matchup</dt>
        <dd>Win rates between decks, on the play and on the draw.</dd>
        <dt>Gauntlet</dt>
        <dd>One deck against each deck of a field. Drop deck files on this page to add them.</dd>
        <dt>Compare</dt>
        <dd>Two versions of a deck, dealt the same games, and whether the difference is more than luck.</dd>
        <dt>Goldfish</dt>
        <dd>Kill turns, mulligans and mana trouble, against an opponent who does nothing.</dd>
      </dl>
    </section>
  );
}

/** LabPage is #/lab. #/lab/run/ID shows a run, and #/lab/deck/ID chooses a deck. */
export function LabPage({ path: [part, id = ""] }: { path: string[] }): JSX.Element {
  const [ready, setReady] = useState(false);
  const [failure, setFailure] = useState("");
  const dragging = useDrop(addFiles, () => undefined);
  useEffect(() => {
    Promise.all([loadDecks(), loadHistory(), loadSetup().catch(() => undefined)]).then(
      () => setReady(true),
      (error: unknown) => setFailure(messageOf(error)),
    );
  }, []);
  useEffect(() => {
    if (ready && part === "deck") {
      change({ deck: id });
      location.replace("#/lab");
    }
  }, [ready, part, id]);
  const { runs = [], limits } = history.value ?? {};
  usePolling(runs.some(isOpen), loadHistory);

  if (!ready || !limits) {
    return (
      <div class="page">
        <Failure text={failure} />
      </div>
    );
  }
  const current = part === "run" ? id : "";
  return (
    <div class="page lab">
      <div class="lab-side">
        <SetupForm limits={limits} />
        {runs.length > 0 && <RunList runs={runs} kept={limits.kept} current={current} />}
      </div>
      {current ? <RunView key={current} id={current} /> : <Welcome />}
      {dragging && <div class="shelf-drop">Drop to add to the field</div>}
    </div>
  );
}
