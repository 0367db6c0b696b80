#!/bin/sh
# Called as `run INPUT ANSWER FEEDBACK_FOLDER < OUTPUT`. Exits with 42 if the output is right, 43 if
# it is wrong, and 1 if the problem's checker is at fault.
input=$1
answer=$2
message=$3/judgemessage.txt
scratch=$(mktemp -d "$3/scratch.XXXXXX") || exit 1
trap 'rm -rf "$scratch"' EXIT

# Drops the white space at the end of each line, and at the end of the text.
trim() {
    LC_ALL=C sed 's/[[:space:]]*$//' | LC_ALL=C sed -z '$s/\n*$//'
}

# The checker exits with 0 for a right output, and with 1 or 2 for a wrong one.
check() {
    INTERPRETER "$(dirname "$0")/PROGRAM" "$input" "$scratch/$1" "$scratch/answer" </dev/null 2>&1
}

trim >"$scratch/output"
trim <"$answer" >"$scratch/answer"
# Some checkers refuse a last line feed, and others demand one. A refusal counts only in a form in
# which the checker takes the answer itself.
for _ in without with; do
    check output >"$message"
    status=$?
    [ "$status" = 0 ] && exit 42
    if check answer >/dev/null; then
        [ "$status" -le 2 ] && exit 43
        exit 1
    fi
    echo >>"$scratch/output"
    echo >>"$scratch/answer"
done
exit 1
