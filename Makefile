# Everything here but lint-js needs only Go and make.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
MODULE  := github.com/squashsheet/squashsheet
LDFLAGS := -s -w -X $(MODULE)/cmd/internal/cli.version=$(VERSION)
PREFIX  ?= $(HOME)/.local
FUZZ    ?= 1m
FUZZING := -fuzztime $(FUZZ) -fuzzminimizetime 1s

# The browser that the web page is tested in, if there is one.
export CHROMIUM ?= $(shell command -v chromium || command -v chromium-browser || command -v google-chrome)

.PHONY: build web demo test lint lint-js accuracy bench fuzz docs dist install clean

build:
	@CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)' -o bin/ ./cmd/squashsheet

web:
	@go run ./cmd/internal/tools/web -version '$(VERSION)' -o bin/squashsheet.html

demo: build
	bin/squashsheet check testdata/examples/final.txt

# The page is built by a command that go test cannot see into, so its result must not be cached.
test:
	go test $$(go list ./... | grep -v /web/bundle)
	go test -count=1 ./cmd/internal/web/bundle
	@test -n "$$CHROMIUM" || echo "The web page's tests were left out: no Chromium was found. Install it, or set CHROMIUM."

lint:
	@unformatted=$$(gofmt -l checker cmd grammar); test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; exit 1; }
	go build ./...
	go vet ./...
	GOOS=windows go vet ./cmd/squashsheet ./cmd/internal/host/...
	GOOS=js GOARCH=wasm go vet ./cmd/internal/web/wasm ./cmd/internal/core/...
	go tool -modfile=.ci/tools/go.mod staticcheck ./...
	tool=$$(go tool -n -modfile=.ci/tools/go.mod staticcheck); GOOS=js GOARCH=wasm $$tool ./cmd/internal/web/wasm

# This alone needs Node.js.
lint-js:
	cd .ci/js && npm ci --no-audit --no-fund --silent
	.ci/js/node_modules/.bin/tsc -p .ci/js/tsconfig.page.json
	.ci/js/node_modules/.bin/tsc -p .ci/js/tsconfig.worker.json
	.ci/js/node_modules/.bin/eslint -c .ci/js/eslint.config.mjs --max-warnings 0 cmd .ci/js/eslint.config.mjs

accuracy:
	go run ./cmd/internal/tools/accuracy

bench: build
	go test -run '^$$' -bench . ./checker ./cmd/internal/tools/accuracy
	go test -run '^$$' -bench . -benchtime 21x ./cmd/internal/web/bundle
	go run ./cmd/internal/tools/bench -program bin/squashsheet -release '$(RELEASE)'

fuzz:
	go test -run '^$$' -fuzz FuzzParse$$ $(FUZZING) ./grammar
	go test -run '^$$' -fuzz FuzzTable $(FUZZING) ./grammar
	go test -run '^$$' -fuzz FuzzDocument $(FUZZING) ./grammar/office
	go test -run '^$$' -fuzz FuzzSpreadsheet $(FUZZING) ./grammar/office
	go test -run '^$$' -fuzz FuzzRow $(FUZZING) ./grammar/internal/fact
	go test -run '^$$' -fuzz FuzzParse $(FUZZING) ./grammar/xlsx
	go test -run '^$$' -fuzz FuzzParse $(FUZZING) ./grammar/squore
	go test -run '^$$' -fuzz FuzzEvents $(FUZZING) ./cmd/internal/core/live
	go test -run '^$$' -fuzz FuzzSheet $(FUZZING) ./cmd/internal/core/fix
	go test -run '^$$' -fuzz FuzzCorpus $(FUZZING) ./cmd/internal/core/checked

# Rewrites the output that the docs and the scripts show, from the program itself.
docs:
	go test ./grammar ./cmd/squashsheet -update

dist:
	go run ./cmd/internal/tools/dist -version '$(VERSION)' -ldflags '$(LDFLAGS)' $(DIST)

install: build
	mkdir -p '$(DESTDIR)$(PREFIX)/bin'
	install bin/squashsheet '$(DESTDIR)$(PREFIX)/bin/'

clean:
	rm -rf bin dist
