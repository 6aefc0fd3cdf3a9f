module example.com/clone

go 1.26.0

require github.com/verbatim-mtg/verbatim v0.0.0

require (
	github.com/klauspost/compress v1.21.0 // indirect
	go.yaml.in/yaml/v4 v4.0.0 // indirect
	golang.org/x/text v0.45.0 // indirect
)

replace github.com/verbatim-mtg/verbatim => ../..
