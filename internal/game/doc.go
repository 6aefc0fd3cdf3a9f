// Package game is the rules.
//
// Link turns a card's IR into closures, once, and refuses whatever the engine would not carry out. A Game then plays
// in direct style: rules are plain Go that calls ask and gets the answer from an Agent.
//
// The state is flat rows in slices. Whatever a row points to is immutable, so a clone is a few copies. A zone change
// makes a new row, and the old one stays behind as last known information. Only the top loop (turn, step, priority) is
// data; a position in the middle of anything else is a snapshot plus the answers given since (replay.go).
//
// Everything that happens is an event that goes through happen: prohibitions, replacement effects, commit, triggers.
// Every change to the state is followed by changed, which keeps the layers and the index of active abilities current.
package game
