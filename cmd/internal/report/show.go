package report

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
	"github.com/squashsheet/squashsheet/cmd/internal/core/draw"
	"github.com/squashsheet/squashsheet/cmd/internal/core/reading"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
	"github.com/squashsheet/squashsheet/cmd/internal/core/wording"
	"github.com/squashsheet/squashsheet/grammar"
)

// WriteMatches draws each match of a sheet, with where it stands and its slips.
func WriteMatches(w io.Writer, p Palette, sheet *checked.Sheet, withCalls bool) {
	for r := range sheet.Replays {
		if sheet.HasSeveral() && r.Number > 1 {
			fmt.Fprintln(w)
		}
		if sheet.HasSeveral() {
			fmt.Fprintln(w, p.Strong(fmt.Sprintf("Match %d of %d", r.Number, len(sheet.Matches))))
		}
		writeMatch(w, p, r, withCalls)
	}
}

func writeMatch(w io.Writer, p Palette, r *checked.Replay, withCalls bool) {
	match, last := r.Scorer.Match(), r.Scorer.Last()
	fmt.Fprintln(w, safe.Line(wording.Outcome(&r.Match.Match)))
	fmt.Fprintln(w, wording.Rules(&match))
	history := r.Scorer.History()
	incidents := wording.Incidents(&match, history)
	var calls map[int][]wording.Call
	if withCalls {
		calls = wording.Calls(match.Players, history)
	}
	for _, game := range r.Shown(&match) {
		fmt.Fprintf(w, "\n%s\n", p.Strong(safe.Line(wording.GameTitle(&match, game))))
		if r.IsResult {
			continue
		}
		io.WriteString(w, draw.Game(&match, game, r.IsVertical()).Compact())
		for _, incident := range incidents[game.Number] {
			fmt.Fprintln(w, "  "+safe.Line(incident))
		}
		if withCalls {
			writeCalls(w, calls[game.Number])
		}
	}
	fmt.Fprintf(w, "\nState: %s\n", safe.Line(wording.Standing(&match, last.Position)))
	fmt.Fprintf(w, "Call:  %s\n", safe.Line(last.Call))
	for _, f := range r.Findings.Slips() {
		fmt.Fprintln(w)
		WriteFinding(w, p, r.Path, f)
	}
}

func writeCalls(w io.Writer, calls []wording.Call) {
	width := 0
	for i := range calls {
		calls[i].Marks = safe.Line(calls[i].Marks)
		width = max(width, uniseg.StringWidth(calls[i].Marks))
	}
	fmt.Fprintln(w)
	for _, call := range calls {
		number := ""
		if call.Rally > 0 {
			number = strconv.Itoa(call.Rally)
		}
		fmt.Fprintf(w, "%3s  %s  %s\n", number, padded(call.Marks, width), safe.Line(call.Words))
	}
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", max(width-uniseg.StringWidth(text), 0))
}

// WriteReading lists each line or cell of a sheet with how it was taken.
func WriteReading(w io.Writer, p Palette, sheet *checked.Sheet) {
	const textWidth = 36
	pieces := reading.Of(sheet)
	places, placeWidth := make([]string, len(pieces)), 0
	for i, piece := range pieces {
		places[i] = safe.Line(shortPlace(sheet.Source.Position(piece.Start)))
		placeWidth = max(placeWidth, uniseg.StringWidth(places[i]))
	}
	match := 0
	for i, piece := range pieces {
		if sheet.HasSeveral() && piece.Match != match && piece.Match != 0 {
			match = piece.Match
			fmt.Fprintln(w, p.Strong(safe.Line(matchTitle(sheet.File, match))))
		}
		text := draw.Shorten(safe.Line(compacted(sheet.Source.Text(piece.Span))), textWidth)
		kind := padded(string(piece.Kind), len(reading.Unchecked))
		if piece.Kind == reading.Unreadable || piece.Kind == reading.Unchecked {
			kind = p.Bad(kind)
		}
		line := strings.Join([]string{padded(places[i], placeWidth), kind, padded(text, textWidth), safe.Line(piece.Meaning)}, "  ")
		fmt.Fprintln(w, strings.TrimRight(line, " "))
	}
}

func shortPlace(at grammar.Position) string {
	if at.Cell != "" {
		return at.Cell
	}
	return fmt.Sprintf("%d:%d", at.Line, at.Column)
}

// compacted takes the padding, the quotes and the empty cells at the ends out of some text.
func compacted(text string) string {
	return strings.Trim(strings.Join(strings.Fields(strings.ReplaceAll(text, `"`, "")), " "), ",; ")
}
