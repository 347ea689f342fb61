package content

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"

	"github.com/playtest/playtest/internal/spell"
)

// maxBytes is the largest file that is read.
const maxBytes = 1 << 20

var errTooLarge = errors.New("the file is larger than the limit of 1 MiB")

// readFile reads a file that is within the limit. Its errors suit users.
func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("there is no file %q%s", path, nearbyFile(path))
	case err == nil && info.IsDir():
		return nil, fmt.Errorf("%q is a folder, not a file", path)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	data, err := io.ReadAll(io.LimitReader(f, maxBytes+1))
	if len(data) > maxBytes {
		return nil, fmt.Errorf("%s: %w", path, errTooLarge)
	}
	return data, err
}

// nearbyFile suggests a file of the same type beside a missing one.
func nearbyFile(path string) string {
	entries, _ := os.ReadDir(filepath.Dir(path)) // without the folder there is nothing to suggest
	var names []string
	for _, e := range entries {
		if ext := filepath.Ext(e.Name()); !e.IsDir() && (ext == filepath.Ext(path) || ext == ".yaml" || ext == ".yml") {
			names = append(names, e.Name())
		}
	}
	if len(names) == 0 {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", filepath.Join(filepath.Dir(path), spell.Nearest(filepath.Base(path), names)))
}

// decodeText returns UTF-8, UTF-16 or Windows-1252 text as composed UTF-8 with
// plain line ends and no byte order mark.
func decodeText(data []byte) string {
	// The decoders replace what they cannot read, and return no error.
	switch {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), len(data) > 1 && data[0] != 0 && data[1] == 0:
		data, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), len(data) > 1 && data[0] == 0 && data[1] != 0:
		data, _ = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(data)
	case !utf8.Valid(data):
		data, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	text := strings.TrimPrefix(string(data), "\ufeff")
	return norm.NFC.String(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text))
}
