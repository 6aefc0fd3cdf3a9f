package server

import (
	"net/url"
	"reflect"
	"testing"

	"github.com/verbatim-mtg/verbatim/internal/card"
)

func (s *testServer) infoOf(name string) (info CardInfo) {
	s.t.Helper()
	s.call("GET", "/api/card?name="+url.QueryEscape(name), nil, &info)
	return info
}

func TestCardInfo(t *testing.T) {
	s := newTestServer(t,
		&card.Card{Name: "Pup // Hound", Layout: "transform", Faces: []card.Face{
			{Name: "Pup", Cost: "{1}{G/W}", Type: "Creature — Dog", Power: "1", Toughness: "2"},
			{Name: "Hound", Type: "Creature — Dog", Power: "3", Toughness: "3", Indicator: "R"},
		}},
		&card.Card{Name: "Up // Down", Layout: "split", Faces: []card.Face{
			{Name: "Up", Cost: "{U}", Type: "Instant", Text: "Draw a card."},
			{Name: "Down", Cost: "{2}{B}", Type: "Instant", Text: "Juggle a card."},
		}},
		&card.Card{Name: "Dog", Token: true, Faces: []card.Face{{Name: "Dog", Type: "Token Creature — Dog"}}},
	)
	want := CardInfo{Name: "Pup // Hound", Supported: true, ManaValue: 2, Faces: []PrintedFace{
		{Name: "Pup", Cost: "{1}{G/W}", Type: "Creature — Dog", Corner: "1/2", Colors: "WG"},
		{Name: "Hound", Type: "Creature — Dog", Corner: "3/3", Colors: "R"},
	}}
	if got := s.infoOf("hound"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
	if got := s.infoOf("Up"); got.ManaValue != 4 || got.Supported || got.Reason == "" {
		t.Errorf("the split card is %+v", got)
	}
	for _, name := range []string{"Dog", "No Such Card", ""} {
		if got := s.infoOf(name); got.Faces == nil || len(got.Faces) > 0 {
			t.Errorf("%q is %+v, want an empty list of faces", name, got)
		}
	}
}
