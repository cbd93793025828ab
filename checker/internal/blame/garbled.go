package blame

import (
	"fmt"
	"strings"

	"github.com/squashsheet/squashsheet/checker/internal/engine"
	"github.com/squashsheet/squashsheet/checker/internal/finding"
	"github.com/squashsheet/squashsheet/checker/internal/search"
	"github.com/squashsheet/squashsheet/grammar/mark"
)

// garbled words a stretch that cannot be followed. It says where that is, and blames no mark in it.
func (b blamer) garbled(step *search.Step) *finding.Finding {
	stretch := step.Stretch
	const format = "the marks cannot be followed %s; check them against the paper"
	f := finding.New(finding.Garbled, "", format, b.extent(stretch.Items)).At(b.Origin(step.Item).Span())
	for _, item := range stretch.Items {
		span := b.Origin(item).Span()
		f.Span = union(f.Span, span)
		f.Places = append(f.Places, span)
	}
	f.State = "the marks are last certain " + b.Situation(&step.Before)
	if step.Before.Last == engine.Unplayed {
		f.State = "not even the first rally is certain"
	}
	f.State += "; " + b.resumption(stretch)
	return f
}

// extent says where some marks are: by lines, or in a grid by each team's columns.
func (b blamer) extent(items []int) string {
	if b.Origin(items[0]).Cell() == nil {
		line := func(item int) int { return b.source.Position(b.Origin(item).Span().Start).Line }
		return "in " + run("line", line(items[0]), line(items[len(items)-1]))
	}
	var parts []string
	for team := mark.A; team <= mark.B; team++ {
		if part := b.columnsOf(team, items); part != "" {
			parts = append(parts, part)
		}
	}
	return "in " + strings.Join(parts, " and ")
}

// columnsOf returns "Alvin/Anne's columns 3 to 6", or with one player's name if all those marks are in one row.
func (b blamer) columnsOf(team mark.Team, items []int) string {
	var owner mark.Row
	var from, to int
	for _, item := range items {
		switch at := b.Items[item].Mark; {
		case at.Row.Team() != team:
		case owner == mark.NoRow:
			owner, from, to = at.Row, at.Col, at.Col
		case owner != at.Row:
			owner = team.Row()
			fallthrough
		default:
			from, to = min(from, at.Col), max(to, at.Col)
		}
	}
	if owner == mark.NoRow {
		return ""
	}
	return b.Name(owner) + "'s " + run("column", from, to)
}

// run returns "line 3" or "lines 3 to 6".
func run(noun string, from, to int) string {
	if from == to {
		return fmt.Sprintf("%s %d", noun, from)
	}
	return fmt.Sprintf("%ss %d to %d", noun, from, to)
}

// resumption says where the marks can be followed again after a garbled stretch.
func (b blamer) resumption(stretch *search.Stretch) string {
	serve := stretch.Resumes
	if serve == nil {
		return "nothing after that can be followed"
	}
	text := "the marks make sense again from " + b.Mark(serve.Mark)
	if !b.IsVertical {
		text += " " + b.At(serve.Mark.Col)
	}
	if stretch.IsPlaced {
		text += ", at " + b.Labelled(serve.Before.Score, serve.Before.In())
	}
	return text
}
