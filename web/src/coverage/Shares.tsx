import type { JSX } from "preact";
import type { CoverageShare } from "../wire";
import { capitalized } from "../words";

export const count = (n: number): string => n.toLocaleString("en");

/** percent rounds down, so that 100% means every card. */
export const percent = ({ supported, cards }: CoverageShare): string => `${Math.floor((1000 * supported) / Math.max(cards, 1)) / 10}%`;

const familiar = ["standard", "pioneer", "modern", "legacy", "vintage", "pauper", "commander"];

// The card data runs the words of these names together, or shortens them.
const formatNames: Record<string, string> = {
  duel: "Duel Commander",
  future: "Future Standard",
  oldschool: "Old School",
  paupercommander: "Pauper Commander",
  penny: "Penny Dreadful",
  predh: "PreDH",
  standardbrawl: "Standard Brawl",
  competitivebrawl: "Competitive Brawl",
};

/** formatsInOrder names the formats, and puts the most played first. */
export function formatsInOrder(formats: CoverageShare[]): CoverageShare[] {
  const place = ({ code }: CoverageShare): number => (familiar.includes(code) ? familiar.indexOf(code) : familiar.length);
  return formats
    .map((share) => ({ ...share, name: formatNames[share.code] ?? capitalized(share.code) }))
    .sort((a, b) => place(a) - place(b));
}

export function Meter({ share }: { share: CoverageShare }): JSX.Element {
  return (
    <span class="coverage-meter" aria-hidden="true">
      <span style={{ width: percent(share) }} />
    </span>
  );
}

interface SharesProps {
  label: string;
  shares: CoverageShare[];
  chosen: CoverageShare | undefined;
  choose: (share: CoverageShare | undefined) => void;
}

/** Shares lists formats or sets. Choosing one narrows the list of cards to it. */
export function Shares({ label, shares, chosen, choose }: SharesProps): JSX.Element {
  return (
    <ul class="coverage-scroll" aria-label={label}>
      {shares.map((share) => (
        <li key={share.code}>
          <button class="coverage-share" aria-pressed={share.code === chosen?.code} onClick={() => choose(share.code === chosen?.code ? undefined : share)}>
            <span>
              {share.name}{" "}
              <small class="muted">
                {count(share.supported)} of {count(share.cards)}
              </small>
            </span>
            <strong>{percent(share)}</strong>
            <Meter share={share} />
          </button>
        </li>
      ))}
      {shares.length === 0 && <li class="muted">None.</li>}
    </ul>
  );
}
