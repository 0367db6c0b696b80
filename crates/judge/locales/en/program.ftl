## Phrases in the fields of an error

field-read-build = read the build
field-run = run { $object }
field-write-scratch = write to the scratch folder
field-make-scratch = make a scratch folder in TMPDIR, { $object }
field-start-launcher = start a launcher
field-reach-launcher = reach the launcher
field-find-current-folder = find the current folder
field-command-empty = is empty
field-command-open-quote = has a quote that is never closed
field-command-needs-shell = needs a shell: wrap it in sh -c '…'
