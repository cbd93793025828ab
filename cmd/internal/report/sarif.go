package report

import (
	"net/url"
	"slices"
	"strings"

	"github.com/squashsheet/squashsheet/checker"
	"github.com/squashsheet/squashsheet/cmd/internal/core/manual"
	"github.com/squashsheet/squashsheet/cmd/internal/core/safe"
)

// The part of SARIF 2.1.0 that code scanning needs. A library for all of it
// would add to the start of every run; the tests validate this against one.

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver sarifDriver `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	Language    string            `json:"language"`
	Newlines    []string          `json:"newlineSequences"`
	ColumnKind  string            `json:"columnKind"`
	Results     []sarifResult     `json:"results"`
}

type sarifDriver struct {
	Name     string      `json:"name"`
	Version  string      `json:"version"`
	Language string      `json:"language"`
	Rules    []sarifRule `json:"rules"`
}

type sarifRule struct {
	ID    checker.Code `json:"id"`
	Short sarifText    `json:"shortDescription"`
	Full  sarifText    `json:"fullDescription"`
	Help  sarifText    `json:"help"`
}

type sarifText struct {
	Text string `json:"text"`
}

type sarifInvocation struct {
	Successful    bool          `json:"executionSuccessful"`
	Notifications []sarifResult `json:"toolExecutionNotifications,omitempty"`
}

type sarifResult struct {
	RuleID       checker.Code      `json:"ruleId,omitempty"`
	RuleIndex    *int              `json:"ruleIndex,omitempty"`
	Level        checker.Severity  `json:"level"`
	Message      sarifText         `json:"message"`
	Locations    []sarifLocation   `json:"locations"`
	Fingerprints map[string]string `json:"partialFingerprints,omitempty"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region *sarifRegion `json:"region,omitempty"`
	} `json:"physicalLocation"`
}

type sarifRegion struct {
	StartLine   int `json:"startLine"`
	StartColumn int `json:"startColumn"`
	EndLine     int `json:"endLine"`
	EndColumn   int `json:"endColumn"`
}

// newSARIFText doubles braces, which would otherwise be placeholders.
func newSARIFText(text string) sarifText {
	return sarifText{strings.NewReplacer("{", "{{", "}", "}}").Replace(text)}
}

func sarifPlace(path string, region *sarifRegion) []sarifLocation {
	var l sarifLocation
	// A colon in the first segment would be read as a scheme.
	l.Physical.Artifact.URI = strings.ReplaceAll((&url.URL{Path: path}).EscapedPath(), ":", "%3A")
	l.Physical.Region = region
	return []sarifLocation{l}
}

func writeSARIF(d *document) error {
	run := sarifRun{Language: "en-GB", Newlines: []string{"\r\n", "\n", "\r"}, ColumnKind: "unicodeCodePoints", Results: []sarifResult{}}
	run.Tool.Driver = sarifDriver{Name: "squashsheet", Version: d.settings.Version, Language: run.Language}
	codes := checker.Codes()
	for _, code := range codes {
		entry, _ := manual.Find(string(code))
		rule := sarifRule{code, newSARIFText(entry.Summary), newSARIFText(entry.Text), newSARIFText(entry.String())}
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, rule)
	}
	invocation := sarifInvocation{Successful: d.summary.Unchecked == 0}
	prints := fingerprints{}
	for _, f := range d.files {
		path := repositoryPath(f.Path)
		if f.Err != nil {
			failure := sarifResult{Level: checker.Error, Message: newSARIFText(f.Err.Error()), Locations: sarifPlace(path, nil)}
			invocation.Notifications = append(invocation.Notifications, failure)
		}
		for _, found := range f.Findings {
			fingerprint := prints.of(path, found)
			run.Results = append(run.Results, sarifResult{
				RuleID: found.Code, RuleIndex: new(slices.Index(codes, found.Code)), Level: found.Severity,
				Message:      newSARIFText(prose(f, found)),
				Locations:    sarifPlace(path, &sarifRegion{found.Start.Line, found.Start.Column, found.End.Line, found.End.Column}),
				Fingerprints: map[string]string{"squashsheet/v1": fingerprint},
			})
		}
	}
	run.Invocations = []sarifInvocation{invocation}
	return safe.WriteJSON(d.w, sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}}, "  ")
}
