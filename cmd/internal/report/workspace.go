package report

import (
	"os"
	"path/filepath"

	"github.com/squashsheet/squashsheet/cmd/internal/core/checked"
)

// workspaceNames are where GitHub, GitLab and Azure say that the repository is.
var workspaceNames = []string{"GITHUB_WORKSPACE", "CI_PROJECT_DIR", "BUILD_SOURCESDIRECTORY"}

// repositoryPath returns a path as CI systems want it: with forward slashes, and relative to
// the workspace, or to the working directory if no workspace holds the file.
func repositoryPath(path string) string {
	for _, name := range workspaceNames {
		if inside, ok := within(os.Getenv(name), path); ok {
			return filepath.ToSlash(inside)
		}
	}
	if cwd, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, err := filepath.Rel(cwd, path); err == nil {
			path = relative
		}
	}
	return filepath.ToSlash(filepath.Clean(path))
}

func within(workspace, path string) (relative string, ok bool) {
	if workspace == "" || path == checked.StdinName {
		return "", false
	}
	relative, err := filepath.Rel(resolved(workspace), filepath.Join(resolved(filepath.Dir(path)), filepath.Base(path)))
	return relative, err == nil && filepath.IsLocal(relative)
}

// resolved follows links, since a runner may name its workspace by one.
func resolved(dir string) string {
	dir, _ = filepath.Abs(dir) // without a working directory, nothing is in the workspace
	if real, err := filepath.EvalSymlinks(dir); err == nil {
		return real
	}
	return dir
}
