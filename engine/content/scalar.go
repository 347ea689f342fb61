package content

import (
	"errors"
	"fmt"
	"math"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/playtest/playtest/internal/spell"
	"github.com/playtest/playtest/internal/tags"
)

// single returns the trimmed text of a node that must be one value.
func single(n Node, f *Faults) (string, bool) {
	text, ok := n.Scalar()
	text = strings.TrimSpace(text)
	switch {
	case !ok:
		f.Errorf(n, "expected a single value, not a list or keys")
	case text == "":
		f.Errorf(n, "the value is empty")
	case strings.ContainsFunc(text, unicode.IsControl):
		f.Errorf(n, "%q holds a line break, a tab or another control character", text)
	default:
		return text, true
	}
	return "", false
}

func decodeScalar(text string, v reflect.Value, field *tags.Field) error {
	switch {
	case field.Enum != nil:
		return decodeWord(text, v, field.Enum)
	case v.Kind() == reflect.Bool:
		switch Fold(text) {
		case "on", "true", "yes":
			v.SetBool(true)
		case "off", "false", "no":
			v.SetBool(false)
		default:
			return fmt.Errorf("%q is not a switch%s", text, spell.Hint(text, []string{"on", "off"}))
		}
	case v.Type() == reflect.TypeFor[Name]():
		v.SetString(string(Fold(text)))
	case v.Kind() == reflect.String:
		v.SetString(text)
	case v.CanFloat():
		return decodeFloat(text, v, field)
	case v.CanInt(), v.CanUint():
		return decodeWhole(text, v, field)
	default:
		panic("content: a field cannot have the type " + v.Type().String())
	}
	return nil
}

func decodeWord(text string, v reflect.Value, words []string) error {
	i := slices.IndexFunc(words, func(w string) bool { return Fold(w) == Fold(text) })
	switch {
	case i < 0:
		return fmt.Errorf("unknown value %q%s", text, spell.Hint(text, words))
	case v.CanInt():
		v.SetInt(int64(i))
	case v.CanUint():
		v.SetUint(uint64(i))
	default:
		v.SetString(words[i])
	}
	return nil
}

var (
	wholeForm   = regexp.MustCompile(`^[+-]?[0-9]+$`)
	decimalForm = regexp.MustCompile(`^[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?$`)
)

func decodeFloat(text string, v reflect.Value, field *tags.Field) error {
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || !decimalForm.MatchString(text) {
		return fmt.Errorf("%q is not a number; write it like 0.25", text)
	}
	low, high := bounds(field, math.Inf(-1), math.Inf(1))
	if x < low || x > high {
		return outOfRange(text, x, low, high)
	}
	v.SetFloat(x)
	return nil
}

func decodeWhole(text string, v reflect.Value, field *tags.Field) error {
	if !wholeForm.MatchString(text) {
		return fmt.Errorf("%q is not a whole number; write digits only", text)
	}
	size := math.Ldexp(1, v.Type().Bits())
	low, high := bounds(field, -size/2, size/2-1)
	if v.CanUint() {
		low, high = bounds(field, 0, size-1)
	}
	x, err := strconv.ParseFloat(text, 64)
	if err != nil || x < low || x > high {
		return outOfRange(text, x, low, high)
	}
	// Near the ends of 64 bits a float is too coarse to be the judge.
	if v.CanInt() {
		var n int64
		n, err = strconv.ParseInt(text, 10, 64)
		v.SetInt(n)
	} else {
		var n uint64
		n, err = strconv.ParseUint(strings.TrimLeft(text, "+-"), 10, 64)
		v.SetUint(n)
	}
	if err != nil {
		return errors.New(text + " is out of range: it does not fit in 64 bits")
	}
	return nil
}

// bounds narrows the range of a type to that of its field.
func bounds(field *tags.Field, low, high float64) (float64, float64) {
	if field.Min != nil {
		low = *field.Min
	}
	if field.Max != nil {
		high = *field.Max
	}
	return low, high
}

func outOfRange(text string, x, low, high float64) error {
	plain := func(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }
	const exact = 1 << 53 // bounds past this are a type's, not a rule's
	switch {
	case -exact < low && high < exact:
		return fmt.Errorf("%s is out of range: it must be from %s to %s; the nearest valid value is %s",
			text, plain(low), plain(high), plain(max(low, min(high, x))))
	case -exact < low && x < low:
		return fmt.Errorf("%s is out of range: it must be at least %s", text, plain(low))
	case high < exact && x > high:
		return fmt.Errorf("%s is out of range: it must be at most %s", text, plain(high))
	}
	return errors.New(text + " is out of range: it does not fit in 64 bits")
}
