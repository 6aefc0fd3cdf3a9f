import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { del, get, messageOf, post } from "../api";
import { Dialog, Failure, useAttempt } from "../decks/Dialog";
import { go } from "../router";
import type { LabReport, LabRun } from "../wire";
import { capitalized, counted } from "../words";
import { Cards, Warnings } from "./Cards";
import { CardName } from "./figures";
import { Goldfish } from "./Goldfish";
import { Comparison, Gauntlet, Lengths, Matchup, Verdict } from "./Results";
import { gameLink, history, isOpen, loadHistory, titleOf, usePolling } from "./runs";
import { modes } from "./setup";

const tables = { sim: Matchup, gauntlet: Gauntlet, compare: Comparison, goldfish: Goldfish };
const exports = { "results.csv": "Results as CSV", "cards.csv": "Cards as CSV", "report.json": "All as JSON" };
const botNames: Record<string, string> = { heuristic: "normal", search: "hard" };

interface Props {
  run: LabRun;
  report: LabReport;
}

/** Notes are the reasons to take the results with care. */
function Notes({ run, report }: Props): JSX.Element | null {
  const names = [...run.names, ...(report.decks[0]?.against ?? []).map(({ name }) => name)];
  const why = run.out_of_time ? `at the limit of ${history.value?.limits.seconds} seconds` : "early";
  const notes = [
    report.stopped && `Stopped ${why}, after ${run.played.toLocaleString("en")} of ${counted(run.planned, "game")}.${run.played > 0 ? " These are the results so far." : ""}`,
    ...(report.blanks ?? []).map(
      (cards, i) =>
        cards.length > 0 &&
        !names.some((name, j) => j < i && name === names[i] && report.blanks?.[j]?.join() === cards.join()) && (
          <>
            {names[i]} is played with blanks, which have no text, for{" "}
            {cards.map((name, j) => [j > 0 && "; ", <CardName key={name} name={name} />])}.
          </>
        ),
    ),
    report.faults > 0 && `${counted(report.faults, "game")} met a fault in Verbatim, which the rates leave out.`,
    report.unfinished > 0 && `${counted(report.unfinished, "game")} reached a limit unfinished, which the rates count as not won.`,
    report.draws > 0 && `${counted(report.draws, "game")} ended in a draw, which the rates count as not won.`,
    ...(run.troubles ?? []).map(({ what, count, game }) => (
      <>
        {counted(count, "game")}, such as <a href={gameLink(run, game)}>game {game}</a>: {what}
      </>
    )),
    ...(run.problems ?? []),
  ].filter(Boolean);
  return notes.length > 0 ? (
    <ul class="lab-notes" aria-label="Notes">
      {notes.map((note, i) => (
        <li key={i}>{note}</li>
      ))}
    </ul>
  ) : null;
}

function Progress({ run, report, stop }: Props & { stop: () => void }): JSX.Element {
  const left = (report.seconds / run.played) * (run.planned - run.played);
  const remaining = left < 90 ? counted(Math.ceil(left), "second") : left < 5400 ? counted(Math.round(left / 60), "minute") : counted(Math.round(left / 3600), "hour");
  return (
    <div class="panel lab-progress">
      <div>
        <progress aria-label="Games played" max={run.planned} value={run.played} />
        <small class="muted">
          {run.state === "waiting" ? `Waiting behind ${counted(run.ahead ?? 1, "run")}` : `${run.played.toLocaleString("en")} of ${counted(run.planned, "game")}`}
          {run.played > 0 && report.seconds > 1 && ` · about ${remaining} left`}
        </small>
      </div>
      <button class="button danger" onClick={stop}>
        Stop
      </button>
    </div>
  );
}

function Tools({ run, remove }: { run: LabRun; remove: () => void }): JSX.Element {
  const [game, setGame] = useState("0");
  const watch = (event: Event): void => {
    event.preventDefault();
    location.hash = gameLink(run, Number(game));
  };
  return (
    <div class="lab-tools">
      <form onSubmit={watch}>
        <label>
          Game <input type="number" required min={0} max={run.planned - 1} value={game} onInput={(event) => setGame(event.currentTarget.value)} />
        </label>
        <button class="button">Watch</button>
      </form>
      {Object.entries(exports).map(([file, title]) => (
        <a key={file} class="button" href={`/api/lab/${run.id}/${file}`} download>
          {title}
        </a>
      ))}
      <button class="button" onClick={remove}>
        Delete
      </button>
    </div>
  );
}

/** RunView is a run's progress and results. */
export function RunView({ id }: { id: string }): JSX.Element {
  const [run, setRun] = useState<LabRun>();
  const [lost, setLost] = useState("");
  const [deleting, setDeleting] = useState(false);
  const { attempt, failure } = useAttempt();
  const heading = useRef<HTMLHeadingElement>(null);
  const at = `/lab/${encodeURIComponent(id)}`;
  const take = (next: LabRun): void => setRun((known) => (known && !isOpen(known) ? known : next)); // a poll may cross with a stop
  const load = async (): Promise<void> => {
    try {
      take(await get<LabRun>(at));
      setLost("");
    } catch (error) {
      setLost(capitalized(messageOf(error)));
      throw error;
    }
  };
  useEffect(() => void load().catch(() => undefined), []);
  usePolling(run !== undefined && isOpen(run), load);
  useEffect(() => heading.current?.focus(), [run?.id]);

  const report = run?.report;
  if (!run || !report) {
    return (
      <section class="lab-run">
        <Failure text={lost} />
      </section>
    );
  }
  const stop = async (): Promise<void> => {
    take(await post<LabRun>(`${at}/stop`));
    heading.current?.focus();
  };
  const remove = async (): Promise<void> => {
    await del(at);
    go("lab");
    await loadHistory();
  };
  const Table = tables[run.asked.kind];
  const hasResults = report.decks.some(({ all }) => all.games > 0);
  const players = [...new Set(run.asked.bots ?? ["heuristic"])].map((bot) => botNames[bot] ?? bot).join(" against ");
  return (
    <section class="lab-run" aria-label="Results">
      <header>
        <span class="lab-label">{modes[run.asked.kind].title}</span>
        <h2 tabIndex={-1} ref={heading}>
          {titleOf(run)}
        </h2>
        <p class="muted">
          <span role="status">{isOpen(run) ? capitalized(run.state) : `${counted(run.played, "game")} in ${report.seconds.toFixed(1)} s`}</span> · {players} bots · seed {run.asked.seed}
        </p>
      </header>
      <Failure text={lost || failure} />
      {isOpen(run) && <Progress run={run} report={report} stop={() => attempt(stop)} />}
      {hasResults && <Verdict report={report} early={isOpen(run)} />}
      <Notes run={run} report={report} />
      {hasResults && (
        <>
          <Table run={run} report={report} />
          <Warnings report={report} />
        </>
      )}
      <Tools run={run} remove={() => setDeleting(true)} />
      {hasResults && (
        <>
          {!report.goldfish && <Lengths lengths={report.lengths} />}
          <Cards report={report} />
        </>
      )}
      {deleting && (
        <Dialog
          title="Delete this run?"
          close={() => setDeleting(false)}
          failure={failure}
          buttons={
            <button class="button danger" onClick={() => attempt(remove)}>
              Delete for good
            </button>
          }
        >
          <p>Its results are lost, unless you have exported them. The decks stay.</p>
        </Dialog>
      )}
    </section>
  );
}
