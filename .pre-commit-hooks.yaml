- id: squashsheet
  name: check squash score sheets
  description: Replays score sheets against the rules, and reports each slip.
  entry: squashsheet check --quiet --force-exclude
  language: golang
  files: '(?i)\.(txt|csv|tsv|md|xls[xmb]?|ods|numbers|docx?|odt|rtf|pages|sb|jsonl)$'
  require_serial: true # it uses every core itself
