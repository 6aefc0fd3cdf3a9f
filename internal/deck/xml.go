package deck

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

var xmlOpening = regexp.MustCompile(`^\s*<[?!a-zA-Z]`)

// readXML reads a deck of Magic Online or Cockatrice.
func (w *walk) readXML(text string) ([]line, error) {
	decoder := xml.NewDecoder(strings.NewReader(text))
	// The text is decoded already, whatever its declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var (
		lines []line
		root  string
		zone  part
	)
	for {
		token, err := decoder.Token()
		number, _ := decoder.InputPos()
		if errors.Is(err, io.EOF) {
			return lines, nil
		}
		if element, opens := token.(xml.StartElement); opens {
			var l line
			switch tag := strings.ToLower(element.Name.Local); cmp.Or(root, "top") + "/" + tag {
			case "top/deck", "top/cockatrice_deck":
				root = tag
			case "deck/cards":
				l, err = w.row(number, attribute(element, "Quantity"), attribute(element, "Name"))
				if strings.EqualFold(attribute(element, "Sideboard"), "true") {
					l.part = sideboard
				}
			case "cockatrice_deck/card":
				l, err = w.row(number, attribute(element, "number"), attribute(element, "name"))
				l.part = zone
			case "cockatrice_deck/zone":
				if zone = partNames[strings.ToLower(attribute(element, "name"))]; zone == unstated || zone == about {
					err = fmt.Errorf("no zone is named %q; the zones are main, side and tokens", attribute(element, "name"))
				}
			case "cockatrice_deck/deckname":
				err = decoder.DecodeElement(&w.deck.Title, &element)
			case "cockatrice_deck/bannercard":
				err = decoder.DecodeElement(&w.banner, &element)
			default:
				if root == "" {
					err = fmt.Errorf("this XML begins with <%s>, so it is no deck of Magic Online or Cockatrice; export the deck as text", tag)
				}
			}
			if l.kind == cardLine {
				lines = append(lines, l)
			}
		}
		if syntax, broken := errors.AsType[*xml.SyntaxError](err); broken {
			err = fmt.Errorf("the XML is damaged (%s); export the deck again", syntax.Msg)
		}
		if err != nil {
			return nil, w.at(number, err)
		}
	}
}

func attribute(element xml.StartElement, name string) string {
	for _, a := range element.Attr {
		if strings.EqualFold(a.Name.Local, name) {
			return strings.TrimSpace(a.Value)
		}
	}
	return ""
}
