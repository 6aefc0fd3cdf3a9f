import type { JSX } from "preact";
import type { PrintedFace } from "../wire";

const basicLands: Record<string, string> = { Plains: "W", Island: "U", Swamp: "B", Mountain: "R", Forest: "G" };
const emblems = ["creature", "planeswalker", "instant", "sorcery", "land", "enchantment", "artifact"];

/** tones are the letters of the colours in which a face is painted. A land takes those of the mana that it mentions. */
export function tones(face: PrintedFace): string[] {
  if (face.colors || !face.type.includes("Land")) {
    return [...(face.colors ?? "")];
  }
  const letters = Object.entries(basicLands).filter(
    ([type, letter]) => face.type.includes(type) || new RegExp(`Add [^.]*\\{${letter}\\}`).test(face.text ?? ""),
  );
  return letters.map(([, letter]) => letter);
}

/** paint is the custom properties that colour a frame and its art. */
export function paint(face: PrintedFace): Record<string, string> {
  const letters = tones(face);
  const plain = face.type.includes("Land") ? "L" : "C";
  const [first = plain, last = first] = letters.length > 2 ? ["M"] : letters;
  const frame = letters.length > 1 && face.colors ? ["M", "M"] : [first, last];
  return {
    "--left": `var(--frame-${frame[0]})`,
    "--right": `var(--frame-${frame[1]})`,
    "--sky": `var(--sky-${first})`,
    "--ground": `var(--ground-${last})`,
  };
}

/** chance gives numbers from 0 to 1 that depend only on the text. */
function chance(text: string): () => number {
  let state = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

function ridge(next: () => number, height: number, roughness: number): string {
  const peaks = Array.from({ length: 9 }, (_, i) => `${i * 12.5},${(height - next() * roughness).toFixed(1)}`);
  return `0,70 ${peaks.join(" ")} 100,70`;
}

/** Art is a landscape made from a card's name, under the symbol of its type. It fills its parent, which needs paint. */
export function Art({ face }: { face: PrintedFace }): JSX.Element {
  const next = chance(face.name);
  const type = face.type.toLowerCase();
  const emblem = type.includes("basic") ? (tones(face)[0]?.toLowerCase() ?? "c") : emblems.find((word) => type.includes(word));
  const roughness = 6 + next() * 20;
  return (
    <span class="art" aria-hidden="true" style={{ "--sun": `${Math.round(15 + next() * 70)}%`, "--tint": `${Math.round(next() * 24 - 12)}` }}>
      <svg viewBox="0 0 100 70" preserveAspectRatio="none">
        <polygon points={ridge(next, 48, roughness)} opacity="0.35" />
        <polygon points={ridge(next, 58, roughness * 0.7)} opacity="0.6" />
        <polygon points={ridge(next, 67, roughness * 0.4)} />
      </svg>
      {emblem && <i class={`ms ms-${emblem}`} />}
    </span>
  );
}
