#!/usr/bin/env bash
# Usage: latex.sh PAIREX
# What each command prints for --format latex compiles, without packages and whatever the names.
# The summary of a plan also fits the page.
examples=$(realpath -- "$(dirname -- "${BASH_SOURCE[0]}")/../../examples")
# shellcheck source-path=SCRIPTDIR
source "$(dirname -- "${BASH_SOURCE[0]}")/../support/process.sh"

compiles() {
  pairex "$@" --format latex >table.tex
  grep -qF '\begin{tabular}' table.tex
  pdflatex -no-shell-escape -interaction=nonstopmode -halt-on-error paper.tex >log || { tail -20 log && false; }
  echo "compiled: $*"
}
fits() {
  compiles "$@"
  if grep -A2 Overfull log; then return 1; fi
}
# Where a sentence breaks is up to the document. The sloppy setting leaves tables as they are.
printf '%s\n' '\documentclass{article}\sloppy\begin{document}\input{table}\end{document}' >paper.tex
cat >signs.plan <<'END'
size n_1 = 2
generator g~, _h'
algorithm __a~'':
  scalar s_[n_1]
  for i in 1..n_1: X_[i] = hash("\undefined{ $ & % ^ _ ~ < | > ` -- }}", i)^s_[i]
  T = e(g~, _h')
  send X_
END
curve=$(pairex curves --format csv | sed -n '2s/,.*//p')

compiles curves
compiles count
compiles bench --curve "$curve" --rounds 1
compiles bench --curve "$curve" --rounds 1 --op g1_mul,gt_pow,scalar_mul
compiles bench --curve "$curve" --rounds 1 --plan signs.plan
compiles plan signs.plan --steps --aim "time:__a~''"
compiles plan signs.plan --set n_1=1..4
compiles plan "$examples/groth16.plan" --steps --set n=2,l=1
for name in boneh_franklin waters fame; do compiles plan "$examples/$name.plan" --steps; done
for name in boneh_franklin waters fame; do fits plan "$examples/$name.plan"; done
fits plan "$examples/fame.plan" --aim time:encrypt --backend arm
fits plan "$examples/groth16.plan" --set n=2,l=1
