import type { MadeUp } from "../wire";

/** examples show a range of what can be typed. Each is supported. */
export const examples: MadeUp[] = [
  {
    name: "Emberwing Scholar",
    cost: "{1}{U}{R}",
    type: "Creature — Bird Wizard",
    text: "Flying\nWhenever you cast an instant or sorcery spell, this creature deals 1 damage to any target.",
    pt: "2/2",
  },
  {
    name: "Verdict of Thorns",
    cost: "{1}{G}",
    type: "Instant",
    text: "Choose one —\n• Destroy target artifact or enchantment.\n• Put two +1/+1 counters on target creature. It gains trample until end of turn.",
  },
  {
    name: "Maren, Grave Warden",
    cost: "{2}{B}{B}",
    type: "Legendary Planeswalker",
    text: "+1: Create a 2/2 black Zombie creature token.\n−2: Return target creature card from your graveyard to your hand.\n−6: Each opponent loses life equal to the number of creatures you control.",
    loyalty: "4",
  },
  {
    name: "The Lantern March",
    cost: "{2}{W}",
    type: "Enchantment — Saga",
    text: "I, II — Create a 1/1 white Soldier creature token.\nIII — Creatures you control get +2/+1 and gain vigilance until end of turn.",
  },
  {
    name: "Tinker's Gauntlet",
    cost: "{1}",
    type: "Artifact — Equipment",
    text: "Equipped creature gets +1/+1.\nWhenever equipped creature deals combat damage to a player, create a Treasure token.\nEquip {1}",
  },
  {
    name: "Tidal Observatory",
    type: "Land",
    text: "This land enters tapped.\n{T}: Add {U}.\n{2}{U}, {T}: Scry 1, then draw a card.",
  },
];
