#!/usr/bin/env bash
# What is installed works from wherever it is put. Usage: install.sh BUILD_FOLDER
build=$1
# shellcheck source=tests/package/my_game.sh
. "$(dirname "$0")/my_game.sh"

expect 0 out "bin/icewright" cmake --install "$build" --prefix "$PWD/first"
mv first prefix
libraries=$(dirname "$(find "$PWD/prefix" -name libicewright.a)")
export PKG_CONFIG_PATH=$libraries/pkgconfig

builds found -DCMAKE_PREFIX_PATH="$PWD/prefix"

expect 0 err "my_cards.iwb" prefix/bin/icewright compile my_game/cards -o my_cards.iwb
rm -r my_game/cards
mv my_game/game.c .
rm -r my_game
for library in icewright icewright-engine; do
    read -ra flags < <(pkg-config --cflags --libs $library)
    cc -std=c99 -pedantic -Wall -Wextra -Werror game.c "${flags[@]}" -o my_game || fail "$library did not link"
    plays . LD_LIBRARY_PATH="$libraries"
    read -ra flags < <(pkg-config --static --cflags --libs $library | sed "s/-l$library /-l:lib$library.a /")
    cc game.c "${flags[@]}" -o my_game || fail "$library did not link statically"
    plays .
done

read -ra flags < <(pkg-config --cflags --libs icewright)
printf '#include <icewright.h>\n#include <cstdio>\nint main() { std::puts(iw_version()); }\n' >version.cpp
c++ -pedantic -Wall -Werror version.cpp "${flags[@]}" -o version || fail "C++ cannot use the library"
expect 0 out "$(pkg-config --modversion icewright)" env LD_LIBRARY_PATH="$libraries" ./version

cc "$source/tests/package/defaults.c" "${flags[@]}" -o defaults || fail "defaults.c did not build"
expect 0 out "Runner  runner, played by rules" env LD_LIBRARY_PATH="$libraries" ./defaults

# exports LIBRARY HEADER: each of its files defines what the header declares, and no other name.
exports() {
    cc -E -P -include "prefix/include/$2" - </dev/null | grep -oE '\biw_\w+' | sort -u >declared
    nm --extern-only --defined-only --format=just-symbols "$libraries/lib$1.a" | sort | diff declared - ||
        fail "lib$1.a does not have the names of $2"
    nm --dynamic --defined-only --format=just-symbols "$libraries/lib$1.so" | sort | diff declared - ||
        fail "lib$1.so does not have the names of $2"
}
exports icewright icewright.h
exports icewright-engine icewright_engine.h
! nm --undefined-only "$libraries/libicewright-engine.a" | grep -wE 'f?open|f?read|f?write|f?puts|f?printf' ||
    fail "the engine does I/O"

expect 0 out "icewright sim --corp DECK --runner DECK" env MANWIDTH=200 man --warnings -M prefix/share/man icewright
[ ! -s err ] || fail "the man page has faults: $(cat err)"
cmp <(prefix/bin/icewright completion) prefix/share/bash-completion/completions/icewright || fail "no completion"

finish
