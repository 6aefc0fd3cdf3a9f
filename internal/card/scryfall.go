package card

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
)

type scryfallFace struct {
	Name      string   `json:"name"`
	Layout    string   `json:"layout"`
	OracleID  string   `json:"oracle_id"`
	Cost      string   `json:"mana_cost"`
	Type      string   `json:"type_line"`
	Text      *string  `json:"oracle_text"`
	Power     string   `json:"power"`
	Toughness string   `json:"toughness"`
	Loyalty   string   `json:"loyalty"`
	Defense   string   `json:"defense"`
	Indicator []string `json:"color_indicator"`
	Artist    string   `json:"artist"`
	Images    struct {
		Normal  string `json:"normal"`
		ArtCrop string `json:"art_crop"`
	} `json:"image_uris"`
}

type scryfallCard struct {
	scryfallFace
	scryfallRuling
	Faces      []scryfallFace  `json:"card_faces"`
	Identity   []string        `json:"color_identity"`
	Legalities json.RawMessage `json:"legalities"`
	Set        string          `json:"set"`
	SetName    string          `json:"set_name"`
	SetType    string          `json:"set_type"`
	Rarity     string          `json:"rarity"`
	Rank       int             `json:"edhrec_rank"`
	Digital    bool            `json:"digital"`
	Border     string          `json:"border_color"`
	Stamp      string          `json:"security_stamp"`
	PromoTypes []string        `json:"promo_types"`
}

func (r *reader) addScryfall(record []byte) error {
	var s scryfallCard
	if err := decode(record, &s); err != nil {
		return err
	}
	if s.Comment != nil && s.Type == "" && s.Layout == "" {
		return r.addRuling(&s)
	}
	if s.Layout == "reversible_card" {
		// A printing with the same card on both sides.
		if len(s.Faces) != 2 || s.Faces[0].Name != s.Faces[1].Name {
			return fmt.Errorf("%q: %w", s.Name, errReversible)
		}
		s.scryfallFace, s.Faces = s.Faces[0], nil
	}
	c := &Card{
		Name: s.Name, Layout: s.Layout, OracleID: s.OracleID, Set: s.Set, SetName: s.SetName, SetType: s.SetType,
		Rarity: s.Rarity, Rank: s.Rank, Digital: s.Digital, Identity: identityOf(s.Identity),
		Funny: s.SetType == "funny" || s.Border == "silver" || s.Stamp == "acorn" || slices.Contains(s.PromoTypes, "playtest"),
	}
	if len(s.Faces) == 0 {
		s.Faces = []scryfallFace{s.scryfallFace}
	}
	for _, f := range s.Faces {
		if f.Text == nil {
			// Scryfall writes "" for a card with no text, so this one's text was lost, and it must not pass for vanilla.
			if f.Name != "" && s.Layout != "art_series" {
				return fmt.Errorf(`%q has no "oracle_text"`, s.Name)
			}
			f.Text = new(string)
		}
		c.Faces = append(c.Faces, Face{
			Name: f.Name, Cost: f.Cost, Type: f.Type, Text: *f.Text, Power: f.Power, Toughness: f.Toughness,
			Loyalty: f.Loyalty, Defense: f.Defense, Indicator: strings.Join(f.Indicator, ""),
			Image: cmp.Or(f.Images.Normal, s.Images.Normal), ArtCrop: cmp.Or(f.Images.ArtCrop, s.Images.ArtCrop),
			Artist: cmp.Or(f.Artist, s.Artist),
		})
	}
	return r.add(c, s.Legalities)
}
