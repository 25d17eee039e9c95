#!/usr/bin/env bash
# Usage: blocks.sh LANGUAGE PAGE [N]
# Prints a page's blocks of code in that language, or only the Nth.
exec awk -v fence='```'"$1" -v wanted="${3:-}" '
  /^```/ { is_inside = $0 == fence && (++seen == wanted || wanted == ""); next }
  is_inside' "$2"
