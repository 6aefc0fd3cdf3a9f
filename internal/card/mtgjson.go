package card

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// mtgjsonFace is one record of MTGJSON, which has one for each face of each printing.
type mtgjsonFace struct {
	Name        string          `json:"name"`
	FaceName    string          `json:"faceName"`
	Layout      string          `json:"layout"`
	Cost        string          `json:"manaCost"`
	Type        string          `json:"type"`
	Text        string          `json:"text"`
	Power       string          `json:"power"`
	Toughness   string          `json:"toughness"`
	Loyalty     string          `json:"loyalty"`
	Defense     string          `json:"defense"`
	Indicator   []string        `json:"colorIndicator"`
	Identity    []string        `json:"colorIdentity"`
	Artist      string          `json:"artist"`
	Legalities  json.RawMessage `json:"legalities"`
	Set         string          `json:"setCode"`
	FirstSet    string          `json:"firstPrinting"`
	Rarity      string          `json:"rarity"`
	Rank        int             `json:"edhrecRank"`
	Digital     bool            `json:"isOnlineOnly"`
	Funny       bool            `json:"isFunny"`
	Identifiers struct {
		OracleID string `json:"scryfallOracleId"`
	} `json:"identifiers"`
}

var errReversible = errors.New("this reversible printing does not show the whole card")

// readMTGJSON reads the "data" of a file: one set, sets by code, or lists of faces by card name.
func (r *reader) readMTGJSON(s *stream) error {
	var faces []mtgjsonFace
	about := map[string]string{}
	err := s.members(func(key string) error {
		// A set's own keys begin in lower case; set codes and card names do not.
		ofSet := key != "" && 'a' <= key[0] && key[0] <= 'z'
		switch next := s.next(); {
		case next == '[' && (key == "cards" || !ofSet):
			return s.elements(func() error {
				record, err := s.record()
				if err != nil {
					return err
				}
				var face mtgjsonFace
				if err := decode(record, &face); err != nil {
					r.skip(err, "%s: %q", cmp.Or(face.Name, key))
				} else {
					faces = append(faces, face)
				}
				return nil
			})
		case next == '{' && !ofSet:
			return r.readMTGJSON(s)
		case next == '"':
			value, err := s.Token()
			about[key] = fmt.Sprint(value)
			return err
		}
		return s.skip()
	})
	for _, group := range groupFaces(faces) {
		r.skip(r.addMTGJSON(group, about["name"], about["type"]), "%s: %q", group[0].Name)
	}
	return err
}

// groupFaces gathers the records of each card, whatever the printing.
func groupFaces(faces []mtgjsonFace) [][]mtgjsonFace {
	var groups [][]mtgjsonFace
	places := map[[3]string]int{}
	for _, f := range faces {
		names := strings.Split(f.Name, faceSeparator)
		switch {
		case f.Layout == "meld":
			f.Name = cmp.Or(f.FaceName, f.Name)
		case f.Layout == "aftermath":
			f.Layout = "split"
		case f.Layout == "reversible_card" && len(names) == 2 && names[0] == names[1]:
			f.Name, f.Layout = names[0], ""
		}
		key := [3]string{f.Name, f.Layout, f.Identifiers.OracleID}
		if _, seen := places[key]; !seen {
			places[key] = len(groups)
			groups = append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], f)
	}
	return groups
}

// bracketedLoyalty is how MTGJSON writes a loyalty cost.
var bracketedLoyalty = regexp.MustCompile(`\[([+−-]?(?:\d+|X))\]:`)

func (r *reader) addMTGJSON(group []mtgjsonFace, setName, setType string) error {
	m := group[0]
	if m.Layout == "reversible_card" {
		return errReversible
	}
	c := &Card{
		Name: m.Name, Layout: m.Layout, OracleID: m.Identifiers.OracleID, Set: strings.ToLower(cmp.Or(m.Set, m.FirstSet)),
		SetName: setName, SetType: setType, Rarity: m.Rarity, Rank: m.Rank, Digital: m.Digital, Funny: m.Funny,
		Identity: identityOf(m.Identity),
	}
	for name := range strings.SplitSeq(m.Name, faceSeparator) {
		i := slices.IndexFunc(group, func(f mtgjsonFace) bool { return cmp.Or(f.FaceName, f.Name) == name })
		if i < 0 {
			return fmt.Errorf("the face %q is missing", name)
		}
		f := group[i]
		c.Faces = append(c.Faces, Face{
			Name: name, Cost: f.Cost, Type: f.Type, Text: bracketedLoyalty.ReplaceAllString(f.Text, "$1:"),
			Power: f.Power, Toughness: f.Toughness, Loyalty: f.Loyalty, Defense: f.Defense,
			Indicator: strings.Join(f.Indicator, ""), Artist: f.Artist,
		})
	}
	return r.add(c, m.Legalities)
}
