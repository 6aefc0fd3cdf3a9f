// Package table runs matches between people and bots.
//
// A Table has no goroutine of its own. Its game is a coroutine, parked inside the engine's question whenever a person has
// to decide, so the position can be shown and explained even in the middle of a resolution. A request resumes it, and it
// runs through the bots' moves and the passes that a person's habits make for them, sending a frame for each thing that
// visibly happens, until a person is needed again. Every answer is kept as a move. Undo plays a new game through fewer
// of the moves, and a report is the moves with the cards that they were made with.
//
// A request comes in through Watcher.Do (request.go), is played (play.go) and stored (journal.go), and only then goes out as
// frames (frame.go).
//
// One timer does what nobody asks for: it stores and runs out the clocks, and goes on with play that was too long for one
// request.
package table
