package xlsx

import (
	"cmp"
	"strings"

	"github.com/xuri/excelize/v2"
)

// This file reads and writes the names of cells and ranges.

// A point is where a cell is, counting from 1.
type point struct{ col, row int }

func pointOf(name string) (at point, err error) {
	at.col, at.row, err = excelize.CellNameToCoordinates(name)
	return at, err
}

func (p point) String() string {
	name, _ := excelize.CoordinatesToCellName(p.col, p.row) // it came from a name
	return name
}

// locate reads a place such as "Game 2!F4".
func locate(place string) (tab string, at point, err error) {
	mark := strings.LastIndexByte(place, '!')
	at, err = pointOf(place[mark+1:])
	return place[:max(mark, 0)], at, err
}

// An area is a range of cells, such as "B2:C5".
type area struct{ first, last point }

// areaOf reads a range such as "B2:C5", or one cell. It returns an empty area if the name is not valid.
func areaOf(name string) area {
	from, to, _ := strings.Cut(name, ":")
	first, firstErr := pointOf(from)
	last, lastErr := pointOf(cmp.Or(to, from))
	if firstErr != nil || lastErr != nil {
		return area{first: point{1, 1}}
	}
	return area{first, last}
}

func (a area) holds(p point) bool {
	inColumns := a.first.col <= p.col && p.col <= a.last.col
	inRows := a.first.row <= p.row && p.row <= a.last.row
	return inColumns && inRows
}
