module github.com/verbatim-mtg/verbatim

go 1.26
