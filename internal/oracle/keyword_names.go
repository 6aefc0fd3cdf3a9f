package oracle

// IsKeyword reports whether the grammar knows a keyword ability by this name, in lower case.
func IsKeyword(name string) bool {
	prepare()
	return keywordNames[name]
}
