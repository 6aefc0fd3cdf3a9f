import type { JSX } from "preact";
import { Card, previewProps } from "../cards";
import { counted } from "../words";
import { total, type Editor } from "./editor";
import { curveOf, isSpell, itemsOf, kindOf, type Item } from "./groups";

/** Curve is a bar for each mana value, beside the deck's size. */
export function Curve({ editor }: { editor: Editor }): JSX.Element {
  const items = itemsOf(editor, "commander", "main");
  const spells = items.filter(isSpell);
  const mana = spells.reduce((sum, item) => sum + item.count * (item.card?.mana_value ?? 0), 0);
  const bars = curveOf(items).map(([label, step]) => ({ label, count: total(step) }));
  const tallest = Math.max(4, ...bars.map((bar) => bar.count));
  return (
    <div class="curve">
      <p>
        <strong>{counted(total(items), "card")}</strong>
        <span>{counted(total(items.filter((item) => kindOf(item) === "Lands")), "land")}</span>
        {spells.length > 0 && <span>Mean cost {(mana / total(spells)).toFixed(1)}</span>}
      </p>
      <div class="curve-bars" role="img" aria-label={`Mana curve: ${bars.map((bar) => `${bar.count} at ${bar.label}`).join(", ")}`}>
        {bars.map((bar) => (
          <span key={bar.label}>
            <b>{bar.count || ""}</b>
            <i style={{ height: `${(34 * bar.count) / tallest}px` }} />
            {bar.label}
          </span>
        ))}
      </div>
    </div>
  );
}

/** Columns lays the deck out as players do on a table: a pile for each mana value. */
export function Columns({ editor }: { editor: Editor }): JSX.Element {
  const main = itemsOf(editor, "main");
  const piles: [string, Item[]][] = [
    ["Commander", itemsOf(editor, "commander")],
    ...curveOf(main).map(([label, items]): [string, Item[]] => [`Cost ${label}`, items]),
    ["Lands", main.filter((item) => kindOf(item) === "Lands")],
    ["Sideboard", itemsOf(editor, "sideboard").filter((item) => item.card)],
  ];
  return (
    <div class="decks-piles">
      {editor.lines.value.length === 0 && <p class="muted">The deck is empty.</p>}
      {piles
        .filter(([, items]) => items.length > 0)
        .map(([title, items]) => (
          <section key={title}>
            <h3>
              {title} <span class="muted">({total(items)})</span>
            </h3>
            {items.map(({ name, count, card }) => (
              <div key={name} class="decks-piled" tabIndex={0} role="img" aria-label={`${count} ${name}`} {...previewProps({ name })}>
                {card?.faces[0] && <Card face={card.faces[0]} />}
                <span class="decks-badges">
                  {count > 1 && <span class="decks-copies">×{count}</span>}
                  {card?.supported === false && <span class="decks-flag">{editor.blanks.value ? "Blank" : "Unsupported"}</span>}
                </span>
              </div>
            ))}
          </section>
        ))}
    </div>
  );
}
