import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ManaSymbol } from "../cards";
import type { MadeUp } from "../wire";
import { edit, hasLoyalty, hasSize } from "./draft";

const symbols = ["W", "U", "B", "R", "G", "C", "1", "X", "T"];

type Field = "name" | "cost" | "type" | "text" | "pt" | "loyalty";
type Box = HTMLInputElement | HTMLTextAreaElement;

/** CardForm is the fields of a card. The symbol buttons type into the cost or the text, whichever was used last. */
export function CardForm({ card, nameProblem }: { card: MadeUp; nameProblem: string | undefined }): JSX.Element {
  const cost = useRef<HTMLInputElement>(null);
  const text = useRef<HTMLTextAreaElement>(null);
  const last = useRef<"cost" | "text">("text");

  const bind = (field: Field) => ({
    value: card[field] ?? "",
    autocomplete: "off",
    spellcheck: false,
    onInput: (event: { currentTarget: Box }) => edit({ [field]: event.currentTarget.value }),
  });

  function insert(symbol: string): void {
    const box = (last.current === "cost" ? cost : text).current;
    if (box) {
      box.setRangeText(`{${symbol}}`, box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
      box.focus();
      edit({ [last.current]: box.value });
    }
  }

  return (
    <div class="workshop-form">
      <div class="workshop-row">
        <label class="wide">
          Name
          <input {...bind("name")} maxLength={100} placeholder="Name your card" aria-invalid={!!nameProblem} aria-describedby="workshop-name-problem" />
        </label>
        <label>
          Cost
          <input {...bind("cost")} ref={cost} maxLength={100} placeholder="2GG" onFocus={() => (last.current = "cost")} />
        </label>
      </div>
      <p id="workshop-name-problem" class="error" hidden={!nameProblem}>
        {nameProblem}
      </p>
      <div class="workshop-row">
        <label class="wide">
          Type
          <input {...bind("type")} maxLength={100} placeholder="Creature - Elf Druid" />
        </label>
        {hasSize(card) && (
          <label>
            Size
            <input {...bind("pt")} maxLength={20} placeholder="2/3" />
          </label>
        )}
        {hasLoyalty(card) && (
          <label>
            Loyalty
            <input {...bind("loyalty")} maxLength={5} inputMode="numeric" placeholder="4" />
          </label>
        )}
      </div>
      <label>
        Rules text
        <textarea
          {...bind("text")}
          ref={text}
          rows={7}
          maxLength={4000}
          placeholder="One ability a line, worded as on a real card. ~ stands for the card's name."
          onFocus={() => (last.current = "text")}
        />
      </label>
      <div class="workshop-symbols" role="group" aria-label="Insert a symbol">
        {symbols.map((symbol) => (
          <button key={symbol} type="button" onClick={() => insert(symbol)}>
            <ManaSymbol symbol={symbol} />
          </button>
        ))}
      </div>
    </div>
  );
}
