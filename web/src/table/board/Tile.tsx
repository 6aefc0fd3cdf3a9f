import "./tile.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Art, paint } from "../../cards";
import type { Ability, GameObject } from "../../wire";
import type { Pile } from "./arrange";
import { Change } from "./Change";
import { designationsOf, faceOf, is, nameOf, sizeText } from "./describe";
import { Piece, usePrinted } from "./Piece";
import { useSeat } from "./seat";

// The keywords that matter on the battlefield and that mana-font has a symbol for.
const symbols = new Set(
  `flying reach first-strike double-strike deathtouch trample lifelink vigilance menace haste defender hexproof shroud indestructible ward
  protection prowess infect toxic fear intimidate skulk undying exalted annihilator changeling decayed forestwalk islandwalk mountainwalk
  plainswalk swampwalk`.split(/\s+/),
);
const mostSymbols = 4;

function Keywords({ abilities }: { abilities: Ability[] }): JSX.Element {
  const granted = new Map<string, boolean>();
  for (const ability of abilities) {
    const name = ability.keyword?.replaceAll(" ", "-") ?? "";
    if (symbols.has(name) || ability.granted) {
      granted.set(symbols.has(name) ? name : "static", !!ability.granted);
    }
  }
  const all = [...granted].sort(([, a], [, b]) => Number(b) - Number(a));
  const shown = all.length > mostSymbols ? all.slice(0, mostSymbols - 1) : all;
  return (
    <span class="tile-keywords">
      {shown.map(([name, gained]) => (
        <i key={name} class={`ms ms-ability-${name}${gained ? " granted" : ""}`} />
      ))}
      {shown.length < all.length && <i>+{all.length - shown.length}</i>}
    </span>
  );
}

function counterText(kind: string, count: number): string {
  const [, power, toughness] = /^([+-]\d+)\/([+-]\d+)$/.exec(kind) ?? [];
  const total = (each: string): string => `${each.charAt(0)}${Math.abs(Number(each)) * count}`;
  return power && toughness ? `${total(power)}/${total(toughness)}` : `${count} ${kind}`;
}

/** cornerCounter is the kind of counter that a permanent shows in its corner. */
const cornerCounter = (object: GameObject): string | undefined =>
  object.size ? undefined : is(object, "planeswalker") ? "loyalty" : is(object, "battle") ? "defense" : undefined;

function Corner({ object }: { object: GameObject }): JSX.Element | null {
  const { size, printed_size: printed = size } = object;
  const counter = cornerCounter(object);
  const dormant = usePrinted(object)?.corner;
  if (counter) {
    const count = object.counters?.[counter] ?? 0;
    return (
      <span class="tile-corner loyalty">
        {count}
        <Change value={count} />
      </span>
    );
  }
  if (!size || !printed) {
    return dormant?.includes("/") && !object.face_down ? <span class="tile-corner dormant">({dormant})</span> : null;
  }
  const growth = size.power + size.toughness - printed.power - printed.toughness;
  const [trend, sign] = sizeText(size) === sizeText(printed) ? ["", ""] : growth > 0 ? ["grown", "▲"] : growth < 0 ? ["shrunk", "▼"] : ["grown", "◆"];
  return (
    <span class={`tile-corner ${trend}`}>
      {sign && <small>{sign}</small>}
      {sizeText(size)}
    </span>
  );
}

function Picture({ object }: { object: GameObject }): JSX.Element {
  const image = usePrinted(object)?.image;
  const [loaded, setLoaded] = useState<string>();
  return (
    <span class="tile-window">
      <Art face={faceOf(object)} />
      {image && !object.face_down && <img class={loaded === image ? "loaded" : ""} src={image} alt="" draggable={false} onLoad={() => setLoaded(image)} />}
    </span>
  );
}

function Tags({ object }: { object: GameObject }): JSX.Element {
  const { session } = useSeat();
  const counters = Object.entries(object.counters ?? {}).filter(([kind]) => kind !== cornerCounter(object));
  const words = [...(object.blank ? ["blank"] : []), ...(object.phased_out ? ["phased out"] : []), ...designationsOf(object), ...(object.chosen ?? [])];
  return (
    <span class="tile-tags">
      {counters.map(([kind, count]) => (
        <span key={kind} class="counter">
          {counterText(kind, count)}
        </span>
      ))}
      {words.map((word) => (
        <span key={word}>{word}</span>
      ))}
      {object.host && <span>on {session.name(object.host)}</span>}
    </span>
  );
}

const titleOf = (object: GameObject): string => nameOf(object) || object.beneath?.name || (object.emblem ? "Emblem" : "Face down");

function Strip({ object }: { object: GameObject }): JSX.Element {
  return (
    <Piece object={object} class={object.host ? "strip" : "strip exiled"} style={paint(faceOf(object))}>
      <span class="piece-body">
        {!object.host && <i class="ms ms-ability-exile" />}
        {object.tapped && <i class="ms ms-tap" />}
        {titleOf(object)}
      </span>
    </Piece>
  );
}

/** Tile is a pile of permanents, with the names of what is tucked under it showing above. */
export function Tile({ pile: { top, ids, tucked } }: { pile: Pile }): JSX.Element {
  const flags = { tapped: top.tapped, attacking: top.attacking, phased: top.phased_out, token: top.token, several: ids.length > 1, "face-down": top.face_down };
  const classes = Object.entries(flags).flatMap(([name, set]) => (set ? [name] : []));
  const title = titleOf(top);
  return (
    <div class="tile-place" data-glide={ids.join(" ")}>
      {tucked.toReversed().map((object) => (
        <Strip key={object.id} object={object} />
      ))}
      <Piece object={top} ids={ids} class={`tile ${classes.join(" ")}`} style={paint(faceOf(top))}>
        <span class="piece-body">
          <Picture object={top} />
          <span class="tile-name" style={{ "--letters": title.length }}>
            {top.commander && <i class="ms ms-commander" />}
            {title}
          </span>
          {top.tapped ? <i class="tile-status ms ms-tap" /> : top.size && top.summoning_sick && <span class="tile-status sick">zZ</span>}
          <Tags object={top} />
          <Keywords abilities={top.abilities ?? []} />
          {top.damage && (
            <span class="tile-damage">
              <i class="ms ms-counter-damage" />
              {top.damage}
            </span>
          )}
          <Corner object={top} />
          {(top.attacking || top.blocking) && <i class={`tile-combat ms ${top.attacking ? "ms-power" : "ms-toughness"}`} />}
          {ids.length > 1 && <span class="tile-count">×{ids.length}</span>}
        </span>
        <Change value={-(top.damage ?? 0)} lossesOnly />
      </Piece>
    </div>
  );
}
