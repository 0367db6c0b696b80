#!/bin/sh
# Called with the input, the output and the answer. Every space counts, and a line feed is one space.
tr '\n' ' ' <"$3" >"$3.joined" || exit 3
tr '\n' ' ' <"$2" | cmp - "$3.joined"
