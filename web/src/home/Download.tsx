import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { del, get, messageOf, post } from "../api";
import { forgetCards } from "../cards";
import { isGuest } from "../host/me";
import type { CardSupply } from "../wire";
import { capitalized, counted } from "../words";

const pollDelay = 250;
const supply = signal<CardSupply | undefined>(undefined);
let poll: number | undefined;
let asked = 0;

/** downloads counts the times that a download has moved on, each of which may have changed the cards. */
export const downloads = signal(0);

// Following goes on when the player leaves the page, so that cards are forgotten whenever the download ends.
function follow(request: Promise<CardSupply>): void {
  const serial = ++asked;
  clearTimeout(poll);
  void request
    .catch((error: unknown) => supply.value && { ...supply.value, stage: "", problem: messageOf(error) })
    .then((now) => {
      if (serial !== asked) {
        return;
      }
      if (supply.value?.stage && supply.value.stage !== now?.stage) {
        forgetCards();
        downloads.value++;
      }
      supply.value = now;
      poll = now?.stage ? setTimeout(() => follow(get("/download")), pollDelay) : undefined;
    });
}

const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

function Progress({ stage, done, total }: CardSupply): JSX.Element {
  return (
    <>
      <h2>Downloading {stage}</h2>
      {total > 0 ? <progress aria-label="Download" value={done} max={total} /> : <progress aria-label="Download" />}
      <p class="muted">
        {megabytes(done)}
        {total > 0 && ` of ${megabytes(total)}`} MB. You can play meanwhile.
      </p>
      {!isGuest() && (
        <button class="button" onClick={() => follow(del("/download") as Promise<CardSupply>)}>
          Cancel
        </button>
      )}
    </>
  );
}

function Offer({ cards, starter_only, can_download, problem }: CardSupply): JSX.Element {
  return (
    <>
      <h2>{starter_only ? "Get every card" : `${counted(cards, "card")} loaded`}</h2>
      <p class="muted">
        {starter_only ? (
          "The starter decks play as they are. For your own decks, pictures and rulings, fetch the cards from Scryfall (about 30\u00a0MB)."
        ) : (
          <a href="#/coverage">See which are supported</a>
        )}
      </p>
      {problem && (
        <p class="error" role="alert">
          {capitalized(problem)}
        </p>
      )}
      {can_download && (
        <button class="button" onClick={() => follow(post("/download"))}>
          {problem ? "Try again" : starter_only ? "Download all cards" : "Update cards"}
        </button>
      )}
    </>
  );
}

function GuestNote({ cards, starter_only }: CardSupply): JSX.Element {
  return (
    <>
      <h2>{starter_only ? "Starter cards only" : `${counted(cards, "card")} loaded`}</h2>
      <p class="muted">
        You are a guest here, and only the host can download cards. <a href="#/host">Are you the host?</a>
      </p>
    </>
  );
}

/** Download offers to fetch every card, and shows how that is going. */
export function Download(): JSX.Element | null {
  useEffect(() => follow(get("/download")), []);
  const now = supply.value;
  return now ? (
    <section class="home-download panel" aria-label="Cards">
      {now.stage ? <Progress {...now} /> : isGuest() ? <GuestNote {...now} /> : <Offer {...now} />}
    </section>
  ) : null;
}
