// Package table runs matches between people and bots.
package table
