package walk

import (
	"runtime"
	"slices"
)

// InOrder runs work on every file, on all cores, and hands the results to use
// in the files' order. Each worker has a buffer of its own to read files into.
// Work runs only a little ahead of use, so memory does not grow with the files.
func InOrder[R any](files []File, work func(f File, buffer *[]byte) R, use func(R)) {
	// Files go out in batches, to save a channel operation for each, but small enough that each core gets several.
	workers := runtime.GOMAXPROCS(0)
	size := min(max(len(files)/(8*workers), 1), 64)

	type batch struct {
		files   []File
		results chan []R
	}
	todo, pending := make(chan batch, 4*workers), make(chan batch, 4*workers)
	go func() {
		for chunk := range slices.Chunk(files, size) {
			b := batch{chunk, make(chan []R, 1)}
			pending <- b
			todo <- b
		}
		close(todo)
		close(pending)
	}()
	for range min(workers, len(files)) {
		go func() {
			var buffer []byte
			for b := range todo {
				results := make([]R, len(b.files))
				for i, f := range b.files {
					results[i] = work(f, &buffer)
				}
				b.results <- results
			}
		}()
	}
	for b := range pending {
		for _, result := range <-b.results {
			use(result)
		}
	}
}
