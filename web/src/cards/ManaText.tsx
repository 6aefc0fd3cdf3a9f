import type { JSX } from "preact";

const renamed: Record<string, string> = { t: "tap", q: "untap" };
const drawn = /^([0-9]|1[0-9]|20|[wubrgcxyzse]|tap|untap|[wubrg2c][wubrg]p?|[wubrgc]p)$/;

/** ManaSymbol draws what stands between a pair of braces. */
export function ManaSymbol({ symbol }: { symbol: string }): JSX.Element {
  const plain = symbol.toLowerCase().replaceAll("/", "");
  const name = renamed[plain] ?? plain;
  if (!drawn.test(name)) {
    return <>{`{${symbol}}`}</>;
  }
  return <i class={`ms ms-cost ms-${name} mana-symbol`} role="img" aria-label={`{${symbol}}`} />;
}

/** ManaText is text with its mana and tap symbols drawn. */
export function ManaText({ text }: { text: string }): JSX.Element {
  return <>{text.split(/\{([^{}]{1,7})\}/).map((part, i) => (i % 2 ? <ManaSymbol key={i} symbol={part} /> : part))}</>;
}
