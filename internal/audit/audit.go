// Package audit holds the instruments that check that supported cards are right.
//
// There are three. Words changes a card's text, a word or a phrase at a time, and expects a refusal or another meaning.
// Runs plays the card in positions made for it, and notes which of its abilities were seen to work. Every game that the
// audit plays is watched for broken invariants.
package audit

// Finding is one thing that is wrong with a card, or was not seen to be right.
type Finding struct {
	Card string `json:"card"`
	What string `json:"what"`

	// Reproduce is the arguments of a verbatim command that shows it again, if auditing the card alone does not.
	Reproduce []string `json:"reproduce,omitempty"`
}
