import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf, post, put } from "../api";
import { mostOpponents, obstacle } from "../home/setup";
import { go } from "../router";
import type { DeckSummary, LabLimits, LabRun } from "../wire";
import { capitalized, counted } from "../words";
import { Field, forgetFiles } from "./Field";
import { loadHistory } from "./runs";
import { bots, change, decks, fielded, lineupOf, loadDecks, modes, requestOf, saveSetup, setup, type Kind, type Lineup, type Setup } from "./setup";

interface ChoiceProps {
  label: string;
  options: [value: string, title: string][];
  chosen: string | undefined;
  choose: (value: string) => void;
}

function Choice({ label, options, chosen, choose }: ChoiceProps): JSX.Element {
  return (
    <label class="lab-choice">
      <span class="lab-label">{label}</span>
      <select aria-label={label} value={chosen} onChange={(event) => choose(event.currentTarget.value)}>
        {options.map(([value, title]) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

const optionsOf = (list: DeckSummary[]): ChoiceProps["options"] => list.map(({ id, name }) => [id, name]);

function Opponents({ lineup: { tested, alike } }: { lineup: Lineup }): JSX.Element {
  const ids = tested.slice(1).map(({ id }) => id);
  return (
    <>
      {ids.map((id, i) => (
        <Choice key={i} label={ids.length > 1 ? `Opponent ${i + 1}` : "Opponent"} options={optionsOf(alike)} chosen={id} choose={(other) => change({ opponents: ids.with(i, other) })} />
      ))}
      <div class="lab-chips">
        <button type="button" class="decks-chip" disabled={ids.length >= mostOpponents} onClick={() => change({ opponents: [...ids, ""] })}>
          Add an opponent
        </button>
        <button type="button" class="decks-chip" disabled={ids.length === 1} onClick={() => change({ opponents: ids.slice(0, -1) })}>
          Remove one
        </button>
      </div>
    </>
  );
}

/** SetupForm is the choices of a run, and the button that starts it. */
export function SetupForm({ limits }: { limits: LabLimits }): JSX.Element {
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<{ of: Setup; why: string }>();
  const now = setup.value;
  const lineup = lineupOf(now);
  const { tested, alike, field } = lineup;
  const round = Math.max(1, tested.length * field.length);
  const blocked = [...new Set([...tested, ...field])].filter((deck) => obstacle(deck, deck.blanks));
  const misfit = fielded(now.kind) && (field.length === 0 || field.length > limits.field);
  const refuse = (error: unknown): void => setRefusal({ of: now, why: messageOf(error) });

  async function start(): Promise<void> {
    const { id } = await post<LabRun>("/lab", requestOf(now));
    await Promise.allSettled([loadHistory(), saveSetup()]); // the run has begun, whatever comes of these
    forgetFiles();
    go("lab", "run", id);
  }

  const submit = (event: Event): void => {
    event.preventDefault();
    if (!starting) {
      setStarting(true);
      setRefusal(undefined);
      void start()
        .catch(refuse)
        .finally(() => setStarting(false));
    }
  };

  return (
    <form class="panel lab-setup" aria-label="New run" onSubmit={submit}>
      <h1>The lab</h1>
      <div class="lab-modes" role="radiogroup" aria-label="Mode">
        {Object.entries(modes).map(([kind, { title, question }]) => (
          <label key={kind}>
            <input type="radio" name="mode" aria-label={title} checked={kind === now.kind} onChange={() => change({ kind: kind as Kind })} />
            <strong>{title}</strong>
            <small>{question}</small>
          </label>
        ))}
      </div>
      <Choice label="Your deck" options={optionsOf(decks.value)} chosen={tested[0]?.id} choose={(deck) => change({ deck })} />
      {now.kind === "compare" && <Choice label="Its other version" options={optionsOf(alike)} chosen={tested[1]?.id} choose={(version) => change({ version })} />}
      {now.kind === "sim" && <Opponents lineup={lineup} />}
      {fielded(now.kind) && <Field lineup={lineup} />}
      <div class="lab-pair">
        <label class="lab-choice">
          <span class="lab-label">{modes[now.kind].games}</span>
          <input type="number" required min={1} max={Math.floor(limits.games / round)} value={now.games} onInput={(event) => change({ games: event.currentTarget.value })} />
        </label>
        <label class="lab-choice">
          <span class="lab-label">Seed</span>
          <input type="number" required min={0} max={2 ** 32 - 1} value={now.seed} onInput={(event) => change({ seed: event.currentTarget.value })} />
        </label>
        <Choice label="Your bot" options={Object.entries(bots)} chosen={now.bot} choose={(bot) => change({ bot })} />
        {now.kind !== "goldfish" && <Choice label="Their bot" options={Object.entries(bots)} chosen={now.rivalBot} choose={(rivalBot) => change({ rivalBot })} />}
      </div>
      <div class="lab-obstacles error" role="alert">
        {blocked.map((deck) => (
          <p key={deck.id}>
            <a href={`#/decks/${deck.id}`}>{deck.name}</a> has {obstacle(deck, deck.blanks)}.{" "}
            {!obstacle(deck, true) && (
              <button type="button" class="decks-chip" title="A blank keeps its cost, types and size, and has no abilities." onClick={() => void put(`/decks/${deck.id}`, { blanks: true }).then(loadDecks).catch(refuse)}>
                Play as blanks
              </button>
            )}
          </p>
        ))}
        {misfit && <p>Choose from 1 to {limits.field} decks for the field.</p>}
        {refusal?.of === now && <p>{capitalized(refusal.why)}</p>}
      </div>
      <button class="button primary lab-start" disabled={blocked.length > 0 || misfit} aria-busy={starting}>
        Run {counted(Math.max(0, Math.floor(Number(now.games))) * round, "game")}
      </button>
    </form>
  );
}
