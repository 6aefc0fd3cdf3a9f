// Package ir says what abilities mean, as typed data, and explains that meaning in plain English.
//
// The compiler writes it and the engine reads it. There are seven families of node: a Ref names objects and players, a
// Filter describes them, an Amount is a number, a Cond is true or false, an Effect happens once, a Continuous lasts, and
// an Ability ties them to a card. One Event pattern serves triggers, replacements, prohibitions and history. A cost is
// an Effect that must be done in full.
//
// Nothing has a default: the zero value of every enumeration is invalid, and a nil field means only what its comment
// says. Pronouns are gone by this stage. Whatever a later sentence may mention is stored in a numbered Slot.
//
// Nodes are immutable values, and are stored in interfaces by value.
package ir

// Slot numbers, from 1, something that one ability remembers: a target, a part of an event, or what an action did. A
// slot holds objects and players, a number, and whether the action was done.
//
// Delayed triggers and continuous effects share the slots of the ability that makes them. A granted ability, and each
// ability of a token, has slots of its own.
//
// A slot keeps meaning "the same card" when its own ability moves that card, or triggered on its move (CR 400.7).
// Actions then find the card where it went, and questions about a permanent or spell that has left get its last known
// information. So "exile target creature, then return it" needs only the target's slot.
type Slot int

// Link numbers, from 1, a pair of linked abilities of one face (CR 607).
type Link int
