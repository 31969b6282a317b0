#!/usr/bin/env bash
# Dependencies point one way: a folder includes only headers that its line names, all from lines above it.
set -euo pipefail
cd "$(dirname "$0")/.."

# In the game, rules call on abilities and write the log, so those four folders are one layer.
game='engine/(state|rules|abilities|views)'
interface='engine/(icewright|inspection).h'
layers="
interp
grammar/syntax    grammar/[a-z_]+.h
grammar/english   grammar/[a-z_]+.h
grammar/format    grammar/[a-z_]+.h grammar/syntax
grammar/check     grammar/[a-z_]+.h grammar/syntax
grammar/emit      grammar/[a-z_]+.h grammar/check grammar/english
grammar
engine/decks      $interface
$game             $interface
engine/records    $interface $game
engine/ai         $interface $game
engine
apps/explain
apps/files        grammar
apps/mutants      grammar
apps/embed        grammar apps/files
apps/printed      grammar apps/files
apps/docs         grammar apps/(files|printed)
apps/lsp          grammar apps/(files|embed|printed)
apps/scaffold     grammar apps/(files|embed|printed)
apps/shelf        grammar $interface apps/(files|embed)
apps/test_runner  grammar $interface apps/mutants
apps/sim          $interface apps/docs
apps/library      $interface apps/(shelf|test_runner|sim)
apps/python
apps/server       grammar $interface apps/(files|docs|lsp|scaffold|shelf|test_runner)
apps/cli          grammar apps/(explain|files|printed|docs|lsp|scaffold|shelf|test_runner|sim|server)
"

# A file is held to the first line that fits it. Any may include its own folder's headers, and interp's.
git grep --untracked -n '^#include "[a-z]*/' -- interp grammar engine apps | awk -F'[:"]' -v layers="$layers" '
    BEGIN { count = split(layers, lines, "\n") }
    {
        for (i = 2; i < count && split(lines[i], words, " ") && $1 !~ "^" words[1] "/"; i++) continue
        allowed = i < count ? lines[i] " interp" : "interp"
        gsub(/ +/, "|", allowed)
        if ($4 !~ "^(" allowed ")(/|$)") { print $1 ":" $2 ": this folder may not use " $4; failed = 1 }
    }
    END { exit failed }'
