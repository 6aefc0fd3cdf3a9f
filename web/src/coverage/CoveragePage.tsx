import "./coverage.css";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { get, messageOf } from "../api";
import type { CoverageShare, CoverageState, CoverageSummary } from "../wire";
import { CardList } from "./CardList";
import { count, formatsInOrder, Meter, percent, Shares } from "./Shares";

const askAgain = 300;

function useSurvey(): { state?: CoverageState; failure?: string } {
  const [survey, setSurvey] = useState<{ state?: CoverageState; failure?: string }>({});
  useEffect(() => {
    let wanted = true;
    const ask = (): void => {
      if (wanted) {
        get<CoverageState>("/coverage").then(
          (state) => {
            setSurvey({ state });
            if (!state.summary) {
              setTimeout(ask, askAgain);
            }
          },
          (error: unknown) => setSurvey({ failure: messageOf(error) }),
        );
      }
    };
    ask();
    return () => {
      wanted = false;
    };
  }, []);
  return survey;
}

const tabs = ["Formats", "Sets"] as const;

function Report({ summary }: { summary: CoverageSummary }): JSX.Element {
  const [tab, setTab] = useState<(typeof tabs)[number]>("Formats");
  const [format, setFormat] = useState<CoverageShare>();
  const [set, setSet] = useState<CoverageShare>();
  const [setQuery, searchSets] = useState("");
  const { total } = summary;
  const sought = setQuery.trim().toLowerCase();
  const sets = summary.sets.filter((share) => `${share.name} ${share.code}`.toLowerCase().includes(sought));
  const grouped = summary.formats.length + summary.sets.length > 0;
  return (
    <div class="page coverage">
      <header>
        <strong class="coverage-figure">{percent(total)}</strong>
        <div>
          <h1>
            {count(total.supported)} of {count(total.cards)} cards are supported
          </h1>
          <Meter share={total} />
          <p class="muted">
            A card is supported only if every word of it is understood. The rest are refused, never approximated.{" "}
            {summary.starter_only ? (
              <a href="#/">These are the starter cards: download the others on the first screen.</a>
            ) : (
              "This total includes joke cards, planes and others that no format allows."
            )}
          </p>
        </div>
      </header>
      {grouped && (
        <section class="panel coverage-groups">
          <div class="coverage-choice" role="group" aria-label="Count by">
            {tabs.map((title) => (
              <button key={title} aria-pressed={tab === title} onClick={() => setTab(title)}>
                {title}
              </button>
            ))}
          </div>
          {tab === "Formats" && <Shares label="Formats" shares={formatsInOrder(summary.formats)} chosen={format} choose={setFormat} />}
          {tab === "Sets" && (
            <>
              <input type="search" aria-label="Search sets" placeholder="Search sets" value={setQuery} onInput={(event) => searchSets(event.currentTarget.value)} />
              <Shares key={sought} label="Sets" shares={sets} chosen={set} choose={setSet} />
              <small class="muted">A reprinted card counts only in the one set that the card data gives it.</small>
            </>
          )}
        </section>
      )}
      <CardList format={format} set={set}>
        {format && <Chip share={format} remove={() => setFormat(undefined)} />}
        {set && <Chip share={set} remove={() => setSet(undefined)} />}
      </CardList>
    </div>
  );
}

function Chip({ share, remove }: { share: CoverageShare; remove: () => void }): JSX.Element {
  return (
    <button class="coverage-chip" aria-label={`Remove the filter ${share.name}`} onClick={remove}>
      {share.name} ✕
    </button>
  );
}

/** CoveragePage counts the supported cards, and says why each of the others is refused. */
export function CoveragePage(): JSX.Element {
  const { state, failure } = useSurvey();
  if (state?.summary) {
    return <Report summary={state.summary} />;
  }
  return (
    <div class="page coverage-waiting">
      <h1>Reading every card</h1>
      {state ? <progress aria-label="Cards read" value={state.read} max={state.cards} /> : !failure && <progress aria-label="Cards read" />}
      <p class={failure ? "error" : "muted"}>{failure ?? (state && `${count(state.read)} of ${count(state.cards)}`)}</p>
    </div>
  );
}
