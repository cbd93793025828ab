package record

import "github.com/squashsheet/squashsheet/grammar/internal/table"

// Read returns the results among some rows, in order.
func (r *Reader) Read(rows []table.Row) (runs []Run) {
	r.headed = 0
	var open *grid // the table that the rows stand in
	for at := 0; at < len(rows) && !r.Spent(); {
		if open == nil || at >= open.end {
			open = r.gridAt(rows, at)
		}
		run, ok := open.runAt(at)
		if !ok {
			run, ok = r.labelledAt(rows, at)
		}
		if !ok {
			run, ok = r.lineAt(rows, at)
			ok = ok && (at >= r.headed || run.Records[0].form <= byVersus) // two cells that are only side by side may be anything
		}
		if ok {
			runs = append(runs, run)
		}
		at += max(run.Rows, 1)
	}
	noteTies(runs, rows)
	return r.credible(runs)
}

// credible leaves out the lines that could well be something else, unless they stand in a list.
func (r *Reader) credible(runs []Run) (kept []Run) {
	for i, run := range runs {
		followsOne := i > 0 && runs[i-1].end() == run.First
		precedesOne := i+1 < len(runs) && runs[i+1].First == run.end()
		if len(run.Records) != 1 || run.Records[0].isCredible(followsOne || precedesOne) {
			kept = append(kept, run)
		}
	}
	return kept
}
