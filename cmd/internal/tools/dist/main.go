// Command dist builds the release archives: a static program for each platform,
// with the web page, its manual, man pages and shell completions, and a file of checksums.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra/doc"

	"github.com/squashsheet/squashsheet/cmd/internal/cli"
	"github.com/squashsheet/squashsheet/cmd/internal/tools/licences"
	"github.com/squashsheet/squashsheet/cmd/internal/web/bundle"
)

func main() {
	log.SetFlags(0)
	var r release
	flag.StringVar(&r.version, "version", "dev", "for the archives' names and the man pages")
	flag.StringVar(&r.ldflags, "ldflags", "", "for the linker")
	flag.StringVar(&r.out, "out", "dist", "the directory to write")
	platforms := flag.String("platforms", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64 windows/arm64", "to build for")
	flag.Parse()
	if err := r.build(strings.Fields(*platforms)); err != nil {
		log.Fatal(err)
	}
}

type release struct {
	version, ldflags, out string
	page                  []byte
}

const pageName = "squashsheet.html"

func (r *release) build(platforms []string) (err error) {
	if r.page, err = bundle.Build(r.version); err != nil {
		return err
	}
	if err := errors.Join(os.MkdirAll(r.out, 0o777), os.WriteFile(filepath.Join(r.out, pageName), r.page, 0o666)); err != nil {
		return err
	}
	var checksums bytes.Buffer
	fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(r.page), pageName)
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "/")
		name, archive, err := r.archive(system, arch)
		if err == nil {
			err = os.WriteFile(filepath.Join(r.out, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", platform, err)
		}
		fmt.Println(filepath.Join(r.out, name))
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(r.out, "checksums.txt"), checksums.Bytes(), 0o666)
}

// archive packs one directory, so that unpacking it scatters nothing.
func (r *release) archive(system, arch string) (name string, data []byte, err error) {
	staging, err := os.MkdirTemp("", "squashsheet-dist")
	if err != nil {
		return "", nil, err
	}
	defer os.RemoveAll(staging)
	name = fmt.Sprintf("squashsheet_%s_%s_%s", r.version, system, arch)
	if err := r.stage(filepath.Join(staging, name), system, arch); err != nil {
		return "", nil, err
	}
	var packed bytes.Buffer
	if system == "windows" {
		w := zip.NewWriter(&packed)
		err = errors.Join(w.AddFS(os.DirFS(staging)), w.Close())
		return name + ".zip", packed.Bytes(), err
	}
	compressor := gzip.NewWriter(&packed)
	w := tar.NewWriter(compressor)
	err = errors.Join(w.AddFS(os.DirFS(staging)), w.Close(), compressor.Close())
	return name + ".tar.gz", packed.Bytes(), err
}

func (r *release) stage(dir, system, arch string) error {
	man, completions := filepath.Join(dir, "man"), filepath.Join(dir, "completions")
	readme, err := os.ReadFile("README.md")
	notices, noticesErr := licences.Of("./cmd/squashsheet", system, arch)
	if err = errors.Join(err, noticesErr, os.MkdirAll(man, 0o777), os.MkdirAll(completions, 0o777)); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-trimpath", "-ldflags", r.ldflags, "-o", dir, "./cmd/squashsheet")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+arch)
	build.Stderr = os.Stderr
	root := cli.Command()
	root.DisableAutoGenTag = true
	return errors.Join(
		build.Run(),
		os.WriteFile(filepath.Join(dir, "README.md"), readme, 0o666),
		os.WriteFile(filepath.Join(dir, "THIRD-PARTY-NOTICES.txt"), []byte(notices), 0o666),
		os.WriteFile(filepath.Join(dir, pageName), r.page, 0o666),
		os.CopyFS(filepath.Join(dir, "docs"), os.DirFS("docs")),
		os.CopyFS(filepath.Join(dir, "testdata", "examples"), os.DirFS("testdata/examples")),
		os.CopyFS(filepath.Join(dir, "testdata", "desk"), os.DirFS("testdata/desk")),
		doc.GenManTree(root, &doc.GenManHeader{Section: "1", Source: "squashsheet " + r.version, Manual: "squashsheet"}, man),
		root.GenBashCompletionFileV2(filepath.Join(completions, "squashsheet.bash"), true),
		root.GenZshCompletionFile(filepath.Join(completions, "_squashsheet")),
		root.GenFishCompletionFile(filepath.Join(completions, "squashsheet.fish"), true),
		root.GenPowerShellCompletionFileWithDesc(filepath.Join(completions, "squashsheet.ps1")),
	)
}
