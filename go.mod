module github.com/squashsheet/squashsheet

go 1.26.8

require (
	github.com/alecthomas/participle/v2 v2.1.4
	github.com/hbollon/go-edlib v1.8.0
	github.com/rivo/uniseg v0.4.7
	golang.org/x/text v0.44.0
)
