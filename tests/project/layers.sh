#!/usr/bin/env bash
# Dependencies point one way: a folder includes only headers that its line names, all from lines above it.
set -euo pipefail
cd "$(dirname "$0")/../.."

# Procedures run abilities, whose effects start procedures, so those two folders are one floor.
rules='engine/(procedures|abilities)'
game="engine/(state|log|characteristics|events|views) $rules"
interface='engine/(icewright|inspection).h'
authoring=toolkit/authoring
layers="
interp/support
interp
grammar/syntax    grammar/[a-z_]+.h
grammar/english   grammar/[a-z_]+.h
grammar/format    grammar/[a-z_]+.h grammar/syntax
grammar/check     grammar/[a-z_]+.h grammar/syntax
grammar/emit      grammar/[a-z_]+.h grammar/check grammar/english
grammar
engine/decks      $interface engine/(state|characteristics)
engine/state      $interface
engine/log        $interface engine/state
engine/characteristics $interface engine/(state|log)
engine/events     $interface engine/(state|log|characteristics)
$rules            $interface engine/(state|log|characteristics|events)
engine/views      $interface $game
engine/records    $interface $game
engine/ai         $interface $game
engine
toolkit/files              grammar
toolkit/built_in           grammar toolkit/files
toolkit/shelf              grammar $interface toolkit/(files|built_in)
$authoring/explain
$authoring/mutants         grammar
$authoring/printed         grammar toolkit/files
$authoring/scaffold        grammar toolkit/(files|built_in) $authoring/printed
$authoring/test_runner     grammar $interface $authoring/mutants
toolkit/docs               grammar toolkit/(files|shelf) $authoring/printed
$authoring/lsp             grammar toolkit/(files|built_in|docs) $authoring/printed
toolkit/sim                $interface toolkit/docs
toolkit/library            $interface toolkit/(shelf|sim) $authoring/test_runner
apps/python
apps/server                grammar $interface toolkit
apps/cli                   grammar toolkit apps/server
apps/wasm                  toolkit apps/server
"

# A file is held to the first line that fits it. Any may include its own folder's headers, and interp's.
git grep --untracked -n '^#include "[a-z]*/' -- interp grammar engine toolkit apps | awk -F'[:"]' -v layers="$layers" '
    BEGIN { count = split(layers, lines, "\n") }
    {
        for (i = 2; i < count && split(lines[i], words, " ") && $1 !~ "^" words[1] "/"; i++) continue
        allowed = i == 2 ? lines[i] : lines[i] " interp"
        gsub(/ +/, "|", allowed)
        if ($4 !~ "^(" allowed ")(/|$)") { print $1 ":" $2 ": this folder may not use " $4; failed = 1 }
    }
    END { exit failed }'
