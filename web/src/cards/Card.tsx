import "./card.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { PrintedFace } from "../wire";
import { Art, paint } from "./Art";
import { ManaText } from "./ManaText";

// Sizes are in hundredths of the card's width. Each is the largest at which about that much text fits.
const fit = (room: number, length: number, most: number): string => `${Math.min(most, room / Math.max(length, 1)).toFixed(2)}cqw`;

function rulesSize(lines: string[]): string {
  const weight = lines.reduce((sum, line) => sum + line.length + 22, 0);
  return `${Math.min(6.6, 78 / Math.sqrt(Math.max(weight, 1))).toFixed(2)}cqw`;
}

function RulesLine({ line }: { line: string }): JSX.Element {
  return (
    <span class="card-line">
      {line.split(/(\([^)]*\))/).map((part, i) => (i % 2 ? <em key={i}><ManaText text={part} /></em> : <ManaText key={i} text={part} />))}
    </span>
  );
}

/** Card is a whole face, as wide as its parent. Scryfall's picture covers the drawn frame once it has loaded. */
export function Card({ face }: { face: PrintedFace }): JSX.Element {
  const [loaded, setLoaded] = useState<string>();
  const lines = (face.text ?? "").split("\n").filter(Boolean);
  const pips = (face.cost ?? "").split("{").length - 1;
  return (
    <span class="card" style={paint(face)}>
      <span class="card-frame">
        <span class="card-bar card-title">
          <span class="card-name" style={{ fontSize: fit(158 - 14 * pips, face.name.length, 7.4) }}>
            {face.name}
          </span>
          <span class="card-cost">
            <ManaText text={face.cost ?? ""} />
          </span>
        </span>
        <span class="card-window">
          <Art face={face} />
        </span>
        <span class="card-bar card-type" style={{ fontSize: fit(165, face.type.length, 5.8) }}>
          {face.type}
        </span>
        <span class="card-rules" style={{ fontSize: rulesSize(lines) }}>
          {lines.map((line, i) => (
            <RulesLine key={i} line={line} />
          ))}
        </span>
        {face.corner && <span class={face.corner.includes("/") ? "card-corner" : "card-corner loyalty"}>{face.corner}</span>}
      </span>
      {face.image && (
        <img
          class={loaded === face.image ? "card-image loaded" : "card-image"}
          src={face.image}
          alt=""
          loading="lazy"
          draggable={false}
          onLoad={() => setLoaded(face.image)}
        />
      )}
    </span>
  );
}

/** CardBack is a card that the player may not see. */
export function CardBack(): JSX.Element {
  return (
    <span class="card">
      <span class="card-frame card-back">V</span>
    </span>
  );
}
