package bundle_test

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// These tests see that the page works from a disk in Firefox and in WebKit, where those are installed.

// An engine sends a browser one command of WebDriver, and returns its value.
type engine func(command string, parameters map[string]any) (json.RawMessage, error)

func smoke(t *testing.T, send engine) {
	page := pageFile(t)
	visit := func() {
		for _, address := range []string{"about:blank", page} {
			if _, err := send("url", map[string]any{"url": address}); err != nil {
				t.Fatal(err)
			}
		}
	}
	// await runs a script until it is true, and then any more that there is to do.
	await := func(condition, then string) {
		t.Helper()
		script := fmt.Sprintf(`const $ = s => document.querySelector(s);
			if (document.body.ariaBusy !== "false" || !(%s)) return document.querySelector("main").innerText;
			%s; return "done"`, condition, then)
		retry(t, func() error {
			value, err := send("execute/sync", map[string]any{"script": script, "args": []string{}})
			if err == nil && string(value) != `"done"` {
				err = fmt.Errorf("%s is not so; the page says %s", condition, value)
			}
			return err
		})
	}
	visit()
	await(`$("#sample")`, `$("#sample").click()`)
	await(`$("#papers").innerText.includes("wrong-column")`, `$("[name=repair]").click()`)
	await(`$("#verdict").innerText.includes("ok")`, `$("#do-grid").click()`)
	await(`$(".cursor")`, `$("#key-0").click()`)
	await(`$(".cursor").ariaLabel === "A1, column 1"`, `$("[href='#/score']").click(); $("#do-begin").click()`)
	await(`$("#rally-A")`, `$("#rally-A").click()`)
	await(`$("#call").innerText.startsWith("One–love")`, "")
	visit()
	await(`$("#call")?.innerText.startsWith("One–love") && $("#unstored").hidden`, "")
}

// retry waits for something to succeed.
func retry(t *testing.T, try func() error) {
	t.Helper()
	for begun := time.Now(); ; time.Sleep(50 * time.Millisecond) {
		err := try()
		if err == nil {
			return
		}
		if time.Since(begun) > 2*time.Minute {
			t.Fatal(err)
		}
	}
}

func freePort(t *testing.T) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	return strconv.Itoa(listener.Addr().(*net.TCPAddr).Port)
}

// installed returns the first of some programs that there is, or skips the test.
func installed(t *testing.T, names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("%s is not installed", names[0])
	return ""
}

// run starts a program that is stopped with the test, and keeps its files to itself.
func run(t *testing.T, program *exec.Cmd) {
	home, err := os.MkdirTemp("", "engine") // t.TempDir would fail on what a browser writes as it dies
	program.Env = append(program.Environ(), "HOME="+home)
	if err != nil || program.Start() != nil {
		t.Fatalf("%s did not start", program)
	}
	t.Cleanup(func() {
		program.Process.Signal(os.Interrupt)
		program.Wait()
		os.RemoveAll(home)
	})
}

func TestThePageWorksInWebKit(t *testing.T) {
	driver, server := installed(t, "WebKitWebDriver"), exec.Command(installed(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp")
	output, _ := server.StdoutPipe()
	run(t, server)
	display, _ := bufio.NewReader(output).ReadString('\n')
	port := freePort(t)
	program := exec.Command(driver, "--port="+port)
	program.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display))
	run(t, program)

	session := "http://127.0.0.1:" + port + "/session"
	send := func(command string, parameters map[string]any) (json.RawMessage, error) {
		body, _ := json.Marshal(parameters)
		response, err := http.Post(strings.TrimSuffix(session+"/"+command, "/"), "application/json", bytes.NewReader(body))
		if err != nil {
			return nil, err
		}
		defer response.Body.Close()
		var reply struct{ Value json.RawMessage }
		if err = json.NewDecoder(response.Body).Decode(&reply); err == nil && response.StatusCode != http.StatusOK {
			err = fmt.Errorf("%s: %s", command, reply.Value)
		}
		return reply.Value, err
	}
	retry(t, func() error {
		value, err := send("", map[string]any{"capabilities": map[string]any{}})
		var made struct{ SessionID string }
		if err == nil && json.Unmarshal(value, &made) == nil {
			session += "/" + made.SessionID
		}
		return err
	})
	defer func() {
		end, _ := http.NewRequest(http.MethodDelete, session, nil)
		if response, err := http.DefaultClient.Do(end); err == nil {
			response.Body.Close()
		}
	}()
	smoke(t, send)
}

// Firefox is driven by its own protocol, Marionette, so that it needs no driver beside it.
func TestThePageWorksInFirefox(t *testing.T) {
	program, profile, port := installed(t, "firefox-esr", "firefox"), t.TempDir(), freePort(t)
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", `+port+`);`), 0o666); err != nil {
		t.Fatal(err)
	}
	run(t, exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile))
	var connection net.Conn
	retry(t, func() (err error) {
		connection, err = net.Dial("tcp", "127.0.0.1:"+port)
		return err
	})
	defer connection.Close()
	replies := bufio.NewReader(connection)
	receive := func() []byte {
		length, _ := replies.ReadString(':')
		n, _ := strconv.Atoi(strings.TrimSuffix(length, ":"))
		message, _ := io.ReadAll(io.LimitReader(replies, int64(n)))
		return message
	}
	names := map[string]string{
		"": "WebDriver:NewSession", "url": "WebDriver:Navigate", "execute/sync": "WebDriver:ExecuteScript", "quit": "Marionette:Quit",
	}
	send := func(command string, parameters map[string]any) (json.RawMessage, error) {
		message, _ := json.Marshal([]any{0, 1, names[command], parameters})
		fmt.Fprintf(connection, "%d:%s", len(message), message)
		var reply [4]json.RawMessage
		var result struct{ Value json.RawMessage }
		if err := json.Unmarshal(receive(), &reply); err != nil || string(reply[2]) != "null" {
			return nil, fmt.Errorf("%s: %v %s", command, err, reply[2])
		}
		err := json.Unmarshal(reply[3], &result)
		return result.Value, err
	}
	receive() // its greeting
	if _, err := send("", map[string]any{}); err != nil {
		t.Fatal(err)
	}
	defer io.Copy(io.Discard, connection) // until it has gone
	defer send("quit", map[string]any{})
	smoke(t, send)
}
