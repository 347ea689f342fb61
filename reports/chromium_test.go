//go:build browser

package reports_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

// A chromium is one tab of a headless browser, driven through the DevTools
// protocol over a pair of pipes.
type chromium struct {
	t        *testing.T
	commands *os.File
	replies  *bufio.Reader
	session  string
	calls    int
	loaded   bool
}

func findChromium(t *testing.T) string {
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Fatal("the browser tests need chromium on PATH")
	return ""
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func startChromium(t *testing.T) *chromium {
	profile, err := os.MkdirTemp("", "chromium")
	noError(t, err)
	command := exec.Command(findChromium(t), "--headless", "--disable-gpu", "--disable-quic", "--no-first-run",
		"--disable-background-networking", "--disable-component-update", "--disable-sync",
		"--remote-debugging-pipe", "--user-data-dir="+profile)
	if os.Geteuid() == 0 {
		command.Args = append(command.Args, "--no-sandbox") // Chromium refuses root otherwise.
	}
	theirCommands, commands, err := os.Pipe()
	noError(t, err)
	replies, theirReplies, err := os.Pipe()
	noError(t, err)
	command.ExtraFiles = []*os.File{theirCommands, theirReplies}
	noError(t, command.Start())
	theirCommands.Close()
	theirReplies.Close()
	noError(t, replies.SetReadDeadline(time.Now().Add(5*time.Minute)))
	t.Cleanup(func() {
		commands.Close() // Chromium quits when this pipe closes.
		defer time.AfterFunc(30*time.Second, func() { command.Process.Kill() }).Stop()
		command.Wait()
		replies.Close()
		os.RemoveAll(profile)
	})
	c := &chromium{t: t, commands: commands, replies: bufio.NewReader(replies)}
	var tab struct{ TargetID, SessionID string }
	noError(t, json.Unmarshal(c.call("Target.createTarget", `{"url":"about:blank"}`), &tab))
	noError(t, json.Unmarshal(c.call("Target.attachToTarget", fmt.Sprintf(`{"targetId":%q,"flatten":true}`, tab.TargetID)), &tab))
	c.session = tab.SessionID
	for _, domain := range []string{"Page", "Runtime", "Log"} {
		c.call(domain+".enable", "{}")
	}
	return c
}

type devtoolsMessage struct {
	ID      int             `json:"id"`
	Session string          `json:"sessionId,omitempty"`
	Method  string          `json:"method"`
	Params  json.RawMessage `json:"params"`
	Result  json.RawMessage `json:"result,omitempty"`
	Error   json.RawMessage `json:"error,omitempty"`
}

// receive reads one message. Whatever the page throws or logs fails the test.
func (c *chromium) receive() (m devtoolsMessage) {
	c.t.Helper()
	data, err := c.replies.ReadBytes(0)
	noError(c.t, err)
	noError(c.t, json.Unmarshal(data[:len(data)-1], &m))
	switch m.Method {
	case "Page.loadEventFired":
		c.loaded = true
	case "Runtime.exceptionThrown", "Log.entryAdded":
		c.t.Errorf("%s: %s", m.Method, m.Params)
	}
	return m
}

func (c *chromium) call(method, params string) json.RawMessage {
	c.t.Helper()
	c.calls++
	data, err := json.Marshal(devtoolsMessage{ID: c.calls, Session: c.session, Method: method, Params: json.RawMessage(params)})
	noError(c.t, err)
	_, err = c.commands.Write(append(data, 0))
	noError(c.t, err)
	for {
		if m := c.receive(); m.Error != nil {
			c.t.Fatalf("%s: %s", method, m.Error)
		} else if m.ID == c.calls {
			return m.Result
		}
	}
}

// open shows a page from a file, in a window of the given size.
func (c *chromium) open(page []byte, width, height int) {
	c.t.Helper()
	file := filepath.Join(c.t.TempDir(), "page.html")
	noError(c.t, os.WriteFile(file, page, 0o644))
	c.call("Emulation.setDeviceMetricsOverride", fmt.Sprintf(`{"width":%d,"height":%d,"deviceScaleFactor":1,"mobile":false}`, width, height))
	c.loaded = false
	c.call("Page.navigate", fmt.Sprintf(`{"url":%q}`, &url.URL{Scheme: "file", Path: file}))
	for !c.loaded {
		c.receive()
	}
}

// eval gives the value of a JavaScript expression, as a string.
func (c *chromium) eval(expression string) string {
	c.t.Helper()
	quoted, err := json.Marshal("String(" + expression + ")")
	noError(c.t, err)
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails json.RawMessage
	}
	noError(c.t, json.Unmarshal(c.call("Runtime.evaluate", fmt.Sprintf(`{"expression":%s}`, quoted)), &reply))
	if reply.ExceptionDetails != nil {
		c.t.Fatalf("%s: %s", expression, reply.ExceptionDetails)
	}
	return reply.Result.Value
}

// click uses the mouse, so it misses an element that is covered or off screen.
func (c *chromium) click(selector string) {
	c.t.Helper()
	place := c.eval(fmt.Sprintf("(b => `\"x\":${b.x + b.width/2},\"y\":${b.y + b.height/2}`)(document.querySelector(%q).getBoundingClientRect())", selector))
	for _, action := range []string{"mousePressed", "mouseReleased"} {
		c.call("Input.dispatchMouseEvent", fmt.Sprintf(`{"type":%q,%s,"button":"left","clickCount":1}`, action, place))
	}
}

// The modifiers of a key.
const plainKey, shiftKey = 0, 8

func (c *chromium) press(key string, modifiers int) {
	c.t.Helper()
	for _, action := range []string{"keyDown", "keyUp"} {
		c.call("Input.dispatchKeyEvent", fmt.Sprintf(`{"type":%q,"key":%q,"modifiers":%d}`, action, key, modifiers))
	}
}

func (c *chromium) expect(expression, want string) {
	c.t.Helper()
	if got := c.eval(expression); got != want {
		c.t.Errorf("%s\n got %q\nwant %q", expression, got, want)
	}
}

// expectText checks the texts of the displayed elements that match, joined by "|".
func (c *chromium) expectText(selector, want string) {
	c.t.Helper()
	c.expect(fmt.Sprintf(`[...document.querySelectorAll(%q)].filter(e => !e.closest("[hidden]")).map(e => e.textContent).join("|")`, selector), want)
}
