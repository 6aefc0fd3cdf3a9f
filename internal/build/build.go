// Package build says which build of the program is running, for the files that it writes.
package build

import "runtime/debug"

// Version is the version of the main module.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return info.Main.Version
	}
	return "unknown"
}
