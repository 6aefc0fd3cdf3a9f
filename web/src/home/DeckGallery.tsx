import type { JSX } from "preact";
import { Art, Card, CardBack, ManaText, paint } from "../cards";
import type { DeckSummary } from "../wire";
import { counted } from "../words";
import { obstacle } from "./setup";

const pitches: Record<string, string> = {
  white: "An army, led by Angels",
  blue: "Take to the air and say no",
  black: "Kill whatever moves",
  red: "Goblins, burn and a Dragon",
  green: "Grow the largest creatures",
  trostani: "Commander: a host of tokens",
  kess: "Commander: every spell twice",
};

function Caption({ deck }: { deck: DeckSummary }): JSX.Element {
  const trouble = obstacle(deck, deck.blanks);
  if (trouble) {
    return <span class="home-deck-note error">⚠ {trouble}</span>;
  }
  const facts = [counted(deck.size, "card"), deck.format, deck.main_unsupported > 0 && counted(deck.main_unsupported, "blank")];
  return <span class="home-deck-note">{pitches[deck.id] ?? facts.filter(Boolean).join(" · ")}</span>;
}

interface TileProps {
  deck: DeckSummary;
  chosen: boolean;
  choose: () => void;
}

function DeckTile({ deck, chosen, choose }: TileProps): JSX.Element {
  const face = deck.signature?.faces[0];
  const scenery = { name: deck.name, type: "", colors: deck.colors };
  return (
    <label class="home-deck" style={paint(scenery)}>
      <input type="radio" name="deck" aria-label={deck.name} checked={chosen} onChange={choose} />
      <span class="home-deck-scene" aria-hidden="true">
        <Art face={scenery} />
        <span class="home-deck-fan">
          <CardBack />
          <CardBack />
          {face ? <Card face={face} /> : <CardBack />}
        </span>
        {chosen && <span class="home-deck-chosen">✓</span>}
        <span class="home-deck-colors">
          <ManaText text={deck.colors.replace(/./g, "{$&}")} />
        </span>
      </span>
      <span class="home-deck-plate">
        <strong title={deck.name}>{deck.name}</strong>
        <Caption deck={deck} />
      </span>
    </label>
  );
}

interface GalleryProps {
  decks: DeckSummary[];
  chosen: string;
  choose: (id: string) => void;
}

/** DeckGallery is the decks as tiles, of which one is chosen. */
export function DeckGallery({ decks, chosen, choose }: GalleryProps): JSX.Element {
  return (
    <div class="home-decks" role="radiogroup" aria-label="Your deck">
      {decks.map((deck) => (
        <DeckTile key={deck.id} deck={deck} chosen={deck.id === chosen} choose={() => choose(deck.id)} />
      ))}
      <a class="home-own-deck" href="#/decks">
        <span aria-hidden="true">+</span>
        <strong>Bring your own</strong>
        <small class="muted">Paste a list, or build a deck</small>
      </a>
    </div>
  );
}
