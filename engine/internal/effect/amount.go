// Package effect holds the parts of a card's effect that games have in common.
package effect

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// An Amount is a number that grows with the table: Base + Each*players. It is
// written "3", "players", "2*players" or "3 + 2*players"; "investigators" may
// stand for "players".
type Amount struct{ Base, Each int }

// For is the amount with that many players.
func (a Amount) For(players int) int { return a.Base + a.Each*players }

// term is one signed number, with or without the unit. Numbers have at most two
// digits, so an amount always fits in 16 bits.
var term = regexp.MustCompile(`^([+-]?) ?(?:(?:0*([0-9]{1,2}) ?\*? ?)?(players|investigators)|0*([0-9]{1,2})) ?`)

// UnmarshalText reads an amount.
func (a *Amount) UnmarshalText(text []byte) error {
	*a = Amount{}
	rest := strings.ToLower(strings.Join(strings.Fields(string(text)), " "))
	for terms := 0; rest != "" || terms == 0; terms++ {
		m := term.FindStringSubmatch(rest)
		if m == nil || terms > 0 && m[1] == "" || terms == 2 {
			return fmt.Errorf(`%q is not an amount; write it like "3", "2*players" or "1 + players", with numbers below 100`, text)
		}
		digits := m[2] + m[4]
		if digits == "" {
			digits = "1"
		}
		n, _ := strconv.Atoi(m[1] + digits) // the pattern admits only small numbers
		if m[3] != "" {
			a.Each += n
		} else {
			a.Base += n
		}
		rest = rest[len(m[0]):]
	}
	if max(a.Base, -a.Base, a.Each, -a.Each) > 99 {
		return fmt.Errorf("%q is out of range: the numbers of an amount are below 100", text)
	}
	return nil
}

// MarshalText writes an amount in its shortest form.
func (a Amount) MarshalText() ([]byte, error) {
	switch {
	case a.Each == 0:
		return fmt.Append(nil, a.Base), nil
	case a.Base == 0:
		return fmt.Appendf(nil, "%d*players", a.Each), nil
	}
	return fmt.Appendf(nil, "%d%+d*players", a.Base, a.Each), nil
}
