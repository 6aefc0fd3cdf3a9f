import type { Face, GameObject, Item, Player, PrintedFace, Size } from "../../wire";
import { capitalized, counted } from "../../words";
import type { Session } from "../session";

export const is = (object: Face, type: string): boolean => object.types?.includes(type) ?? false;
export const sizeText = (size: Size): string => `${size.power}/${size.toughness}`;

/** nameOf is an object's name or, for a Room that has none while both its doors are locked, theirs. */
export const nameOf = (object: GameObject): string => object.name || (object.locked ?? []).map((door) => door.name).join(" // ");

/** faceOf draws characteristics as a card. */
export function faceOf(face: Face): PrintedFace {
  const subtypes = face.subtypes?.length ? ` — ${face.subtypes.join(" ")}` : "";
  return {
    name: face.name,
    cost: face.cost,
    type: (face.types ?? []).map(capitalized).join(" ") + subtypes,
    text: face.abilities?.map((ability) => capitalized(ability.text)).join("\n"),
    corner: face.size && sizeText(face.size),
    colors: face.colors,
  };
}

/** joined draws both halves of a split card in one frame. */
export function joined(halves: PrintedFace[], whole: PrintedFace): PrintedFace {
  return {
    ...whole,
    name: halves.map((half) => half.name).join(" // "),
    cost: halves.map((half) => half.cost).join("/"),
    text: halves.map((half) => `${half.name}: ${half.text ?? ""}`).join("\n"),
    image: halves[0]?.image,
  };
}

/** abilityFace draws an ability on the stack as a card, in the colours of its source. */
export function abilityFace(item: Item, source: { colors?: string } | undefined): PrintedFace {
  return { name: item.source_name || "Ability", type: "Ability", text: item.text, colors: source?.colors };
}

/** designationsOf names designations, such as "monarch" or "level 2". */
export const designationsOf = (holder: GameObject | Player): string[] =>
  Object.entries(holder.designations ?? {}).map(([name, count]) => (count === 1 || name === "extra turn" ? name : `${name} ${count}`));

const countersOf = (holder: GameObject | Player): string[] => Object.entries(holder.counters ?? {}).map(([kind, count]) => counted(count, `${kind} counter`));

/** statusOf is what can be said of an object that its printed card does not say. */
export function statusOf(object: GameObject & Pick<Item, "targets">, session: Session): string[] {
  const { size, printed_size: printed } = object;
  const names = (ids: number[]): string => ids.map((id) => session.name(id)).join(" and ");
  const owner = session.frame.peek()?.table.players[object.owner];
  return [
    object.blank && "a blank: its text does nothing",
    size && printed && sizeText(size) !== sizeText(printed) && `printed as ${sizeText(printed)}`,
    object.token && "token",
    object.copy && "copy",
    object.commander && "commander",
    object.tax && `costs {${object.tax}} more to cast`,
    object.face_down && "face down",
    object.phased_out && "phased out",
    object.tapped && "tapped",
    size && object.summoning_sick && "summoning sick",
    object.attacking && (object.attacks ? `attacking ${session.name(object.attacks)}` : "attacking"),
    object.blocked && (object.blocked_by?.length ? `blocked by ${names(object.blocked_by)}` : "blocked"),
    object.blocking && "blocking",
    object.damage && `${object.damage} damage`,
    ...countersOf(object),
    ...designationsOf(object),
    object.host && `attached to ${session.name(object.host)}`,
    object.exiled_with && `exiled with ${session.name(object.exiled_with)}`,
    ...(object.locked ?? []).map((door) => `locked: ${door.name} ${door.cost ?? ""}`),
    object.protector && `protected by ${session.name(object.protector)}`,
    object.cards?.length && `made of ${object.cards.join(", ")}`,
    object.paired_with && `paired with ${session.name(object.paired_with)}`,
    object.haunts && `haunting ${session.name(object.haunts)}`,
    object.chosen?.length && `chosen: ${object.chosen.join(", ")}`,
    object.targets?.length && `targeting ${names(object.targets)}`,
    object.owner !== object.controller && owner && `owner: ${owner.name}`,
    ...(object.abilities ?? []).filter((ability) => ability.granted).map((ability) => `gained: ${ability.text}`),
  ].filter((part) => typeof part === "string");
}

/** commanderDamage is what each commander has dealt to a player, of the 21 that lose the game. */
export const commanderDamage = (player: Player): string[] => (player.commander_damage ?? []).map(({ name, amount }) => `${amount}/21 from ${name.split(",")[0]}`);

/** playerStatus is a player's totals in words. */
export function playerStatus(player: Player): string[] {
  const mana = Object.entries(player.mana ?? {}).map(([symbol, count]) => `${count} ${symbol} mana`);
  return [`${player.life} life`, ...(player.lost ? ["out of the game"] : []), ...countersOf(player), ...designationsOf(player), ...commanderDamage(player), ...mana];
}
