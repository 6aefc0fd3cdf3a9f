import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { messageOf, post } from "../api";
import { go } from "../router";
import type { DeckSummary, OpenedTable } from "../wire";
import { Segments } from "./Segments";
import { blanksAgreed, bots, chosenDecks, mostOpponents, needingBlanks, newOpponent, obstacle, saveSetup, tableFor, type Opponent, type Setup } from "./setup";

interface OpponentProps {
  title: string;
  opponent: Opponent;
  decks: DeckSummary[];
  change: (opponent: Opponent) => void;
}

function OpponentRow({ title, opponent, decks, change }: OpponentProps): JSX.Element {
  return (
    <li>
      <select aria-label={`${title}'s deck`} value={opponent.deck} onChange={(event) => change({ ...opponent, deck: event.currentTarget.value })}>
        <option value="">Surprise deck</option>
        {decks.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <select aria-label={`${title}'s bot`} value={opponent.bot} onChange={(event) => change({ ...opponent, bot: event.currentTarget.value })}>
        {Object.entries(bots).map(([bot, manner]) => (
          <option key={bot} value={bot}>
            {manner}
          </option>
        ))}
      </select>
    </li>
  );
}

interface PanelProps {
  setup: Setup;
  decks: DeckSummary[];
  change: (changes: Partial<Setup>) => void;
}

/** MatchPanel is the opponents, the kind of match, and the button that starts it. */
export function MatchPanel({ setup, decks, change }: PanelProps): JSX.Element {
  const [starting, setStarting] = useState(false);
  const [refusal, setRefusal] = useState<{ of: Setup; why: string }>();
  const chosen = chosenDecks(setup, decks);
  const blanks = blanksAgreed(setup, decks);
  const blocked = chosen.filter((deck) => obstacle(deck, blanks));
  const agreedInBuilder = blanksAgreed({ ...setup, blanks: false }, decks);

  async function start(): Promise<void> {
    setStarting(true);
    try {
      const opening = post<OpenedTable>("/tables", tableFor(setup, decks));
      await Promise.allSettled([opening, saveSetup(setup)]); // a full disk is no reason not to play
      go("table", (await opening).id);
    } catch (error) {
      setRefusal({ of: setup, why: messageOf(error) });
      setStarting(false);
    }
  }

  return (
    <section class="home-match panel" aria-label="The match">
      <h2>
        <small class="muted">You play</small>
        {decks.find(({ id }) => id === setup.deck)?.name}
      </h2>
      <Segments
        label="Opponents"
        values={Array.from({ length: mostOpponents }, (_, i) => i + 1)}
        chosen={setup.opponents.length}
        choose={(length) => change({ opponents: Array.from({ length }, (_, i) => setup.opponents[i] ?? newOpponent) })}
      />
      <ol class="home-opponents">
        {setup.opponents.map((opponent, i) => (
          <OpponentRow
            key={i}
            title={`Opponent ${i + 1}`}
            opponent={opponent}
            decks={decks}
            change={(changed) => change({ opponents: setup.opponents.map((other, j) => (i === j ? changed : other)) })}
          />
        ))}
      </ol>
      <Segments label="Best of" values={[1, 3]} chosen={setup.bestOf} choose={(bestOf) => change({ bestOf })} />
      {needingBlanks(setup, decks).length > 0 && (
        <label class="home-blanks">
          <input type="checkbox" checked={blanks} disabled={agreedInBuilder} onChange={(event) => change({ blanks: event.currentTarget.checked })} />
          <span>
            Play unsupported cards as blanks
            <small class="muted">
              A blank keeps its cost, types and size, and has no abilities.{agreedInBuilder && " You chose this in the deck builder."}
            </small>
          </span>
        </label>
      )}
      <div class="home-obstacles error" role="alert">
        {blocked.map((deck) => (
          <p key={deck.id}>
            <a href={`#/decks/${deck.id}`}>{deck.name}</a> has {obstacle(deck, blanks)}.
          </p>
        ))}
        {refusal?.of === setup && <p>{refusal.why}</p>}
      </div>
      <button class="home-play button primary" disabled={starting || blocked.length > 0} onClick={() => void start()}>
        Play
      </button>
      <a class="home-friends" href="#/lobby">
        Or invite your friends
      </a>
    </section>
  );
}
