package view

import (
	"slices"

	"github.com/verbatim-mtg/verbatim/internal/game"
	"github.com/verbatim-mtg/verbatim/internal/mtg"
)

// Object is a card, token or copy, with the characteristics that it has now.
type Object struct {
	ID ID `json:"id"`
	Face
	PrintedSize *Size `json:"printed_size,omitempty"` // nil if it is face down, or is printed as no creature
	Beneath     *Face `json:"beneath,omitempty"`      // what a face-down card is, if the seat has seen it

	Locked []Face   `json:"locked,omitempty"` // the locked doors of a Room
	Cards  []string `json:"cards,omitempty"`  // what a melded or merged permanent is made of, the topmost first

	Owner        int            `json:"owner"`
	Controller   int            `json:"controller"`
	Counters     map[string]int `json:"counters,omitempty"`
	Designations map[string]int `json:"designations,omitempty"`
	Protector    ID             `json:"protector,omitempty"` // of a battle
	Chosen       []string       `json:"chosen,omitempty"`    // colours, types and names
	Damage       int            `json:"damage,omitempty"`
	Tax          int            `json:"tax,omitempty"`      // of a commander in the command zone
	FromTop      int            `json:"from_top,omitempty"` // in a library; 1 is the top

	Token         bool `json:"token,omitempty"`
	Copy          bool `json:"copy,omitempty"`
	Emblem        bool `json:"emblem,omitempty"`
	Blank         bool `json:"blank,omitempty"` // it is an unsupported card, played without its abilities
	Commander     bool `json:"commander,omitempty"`
	Tapped        bool `json:"tapped,omitempty"`
	SummoningSick bool `json:"summoning_sick,omitempty"`
	FaceDown      bool `json:"face_down,omitempty"`
	PhasedOut     bool `json:"phased_out,omitempty"`
	Attacking     bool `json:"attacking,omitempty"`
	Blocked       bool `json:"blocked,omitempty"`
	Blocking      bool `json:"blocking,omitempty"`

	Host       ID   `json:"host,omitempty"`
	ExiledWith ID   `json:"exiled_with,omitempty"` // the permanent that refers to this card in exile, or will return it
	PairedWith ID   `json:"paired_with,omitempty"`
	Haunts     ID   `json:"haunts,omitempty"`
	Attacks    ID   `json:"attacks,omitempty"`
	BlockedBy  []ID `json:"blocked_by,omitempty"`
}

// Face is a set of characteristics.
type Face struct {
	Name             string    `json:"name"`
	Cost             string    `json:"cost,omitempty"`
	Types            []string  `json:"types,omitempty"` // supertypes first
	Subtypes         []string  `json:"subtypes,omitempty"`
	AllCreatureTypes bool      `json:"all_creature_types,omitempty"`
	Colors           string    `json:"colors,omitempty"` // letters of WUBRG
	Size             *Size     `json:"size,omitempty"`   // of a creature
	Abilities        []Ability `json:"abilities,omitempty"`
}

// Size is power and toughness.
type Size struct {
	Power     int `json:"power"`
	Toughness int `json:"toughness"`
}

// Ability is one ability's text.
type Ability struct {
	Text    string `json:"text"`
	Keyword string `json:"keyword,omitempty"` // its lower-case name, if it is a keyword
	Granted bool   `json:"granted,omitempty"`
}

// objects shows objects of a public zone.
func (v drawing) objects(rows []game.ID) []Object {
	shown := v.room(len(rows))[:len(rows)]
	for i, row := range rows {
		shown[i] = v.object(row)
	}
	return shown
}

// object shows as much of an object as the seat has seen.
func (v drawing) object(row game.ID) Object {
	if v.faces == nil {
		return Object{ID: v.number(row)}
	}
	o := v.g.Object(row)
	if !o.SeenBy(v.seat) && !o.FaceDown() {
		return Object{ID: v.number(row), Owner: int(o.Owner()), Controller: int(o.Controller()), FaceDown: true}
	}
	shown := Object{
		ID: v.number(row), Face: v.faces.of(o), Owner: int(o.Owner()), Controller: int(o.Controller()),
		Counters: counters(o), Designations: v.designations(row), Chosen: o.Chosen(), Damage: o.Damage(), Emblem: o.IsEmblem(),
		Token: o.IsToken(), Copy: o.IsCopy(), Commander: o.IsCommander(), Tapped: o.Tapped(), SummoningSick: o.SummoningSick(),
		FaceDown: o.FaceDown(), Attacking: o.Attacking(), Blocked: o.Blocked(), Blocking: o.Blocking(),
	}
	if o.IsCommander() && o.Zone() == mtg.Command {
		shown.Tax = v.g.CommanderTax(o)
	}
	switch {
	case o.IsAbility() || !o.SeenBy(v.seat):
	case o.FaceDown():
		beneath := face(o.Printed())
		shown.Beneath, shown.Blank = &beneath, o.Def().Blank
	default:
		shown.PrintedSize, shown.Blank = size(o.Printed()), o.Def().Blank
		for _, part := range o.Components() {
			shown.Cards = append(shown.Cards, v.g.NameFor(v.seat, part))
		}
	}
	if protector := o.Protector(); o.Zone() == mtg.Battlefield && o.Traits().Types&mtg.Battle != 0 && protector != game.NoSeat {
		shown.Protector = ID(protector.ID())
	}
	for _, door := range o.Doors() {
		if !door.Unlocked {
			shown.Locked = append(shown.Locked, face(door.Traits))
		}
	}
	return shown
}

// printedFaces keeps the faces of objects that no effect changes, which are most objects of every view.
type printedFaces map[*game.Traits]Face

func (known printedFaces) of(o *game.Object) Face {
	t := o.Traits()
	f, ok := known[t]
	if !ok {
		if f = face(t); !o.FaceDown() && o.Card() != 0 && slices.Contains(o.Def().Faces(), t) {
			known[t] = f
		}
	}
	return f
}

func face(t *game.Traits) Face {
	f := Face{Name: t.Name, Cost: t.Cost.String(), Types: t.Types.Words(), AllCreatureTypes: t.AllCreatureTypes, Size: size(t)}
	f.Colors = t.Colors.Letters()
	for _, s := range t.Subtypes {
		f.Subtypes = append(f.Subtypes, s.String())
	}
	for line := range t.Lines() {
		f.Abilities = append(f.Abilities, Ability(line))
	}
	return f
}

func size(t *game.Traits) *Size {
	if t.Types&mtg.Creature == 0 {
		return nil
	}
	return &Size{t.Power, t.Toughness}
}

func counters(o *game.Object) (all map[string]int) {
	for _, p := range o.Piles() {
		put(&all, p.Kind.String(), p.Count)
	}
	return all
}
