#!/bin/sh
# The input is on stdin. Exits with 42 if the problem's validator takes it, and 43 if not.
INTERPRETER "$(dirname "$0")/PROGRAM" && exit 42
exit 43
