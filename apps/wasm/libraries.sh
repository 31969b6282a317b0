#!/usr/bin/env bash
# Usage: libraries.sh PREFIX
# Builds the libraries that Icewright links as WebAssembly, from Debian's source packages.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
prefix=$(realpath -m "$1")
[ ! "$prefix/built" -nt "$0" ] || exit 0
rm -rf "$prefix"
mkdir -p "$prefix/sources/lists/partial" "$prefix/include/nettle" "$prefix/lib/pkgconfig" "$prefix/licences"
cd "$prefix/sources"

# From the system's own mirrors, with lists of its own, so that nothing outside the prefix changes.
# shellcheck disable=SC2016
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' | sort -u >sources.list
apt=(apt-get -qq -o "Dir::Etc::sourcelist=$PWD/sources.list" -o Dir::Etc::sourceparts=- -o APT::Sandbox::User=root
    -o "Dir::State::lists=$PWD/lists" -o "Dir::Cache=$PWD/cache")
"${apt[@]}" update
"${apt[@]}" source cjson expat libzip nettle sqlite3 utf8proc zlib >/dev/null
for source in */debian; do cp "$source/copyright" "$prefix/licences/${source%%-*}.txt"; done
for package in libjs-codemirror libjs-marked wasi-libc; do # A slim system drops these.
    [ ! -f "/usr/share/doc/$package/copyright" ] || cp "/usr/share/doc/$package/copyright" "$prefix/licences/$package.txt"
done

# build NAME SOURCES TARGET [CMAKE OPTION...]
build() {
    {
        cmake -S "$2" -B "$1" -G Ninja --toolchain "$here/toolchain.cmake" -DCMAKE_BUILD_TYPE=MinSizeRel \
            -DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_LIBDIR=lib -DBUILD_SHARED_LIBS=OFF "${@:4}" &&
            cmake --build "$1" --target "$3"
    } >"$1.log" 2>&1 || { cat "$1.log" && exit 1; }
}

# publish PKG-CONFIG-NAME ARCHIVE [OTHER LIBRARY]
publish() {
    cp "$2" "$prefix/lib/libwasm_$1.a"
    printf '%s\n' "Name: $1" "Description: $1" "Version: 1" "Cflags: -I$prefix/include" \
        "Libs: -L$prefix/lib -lwasm_$1 ${3:-}" >"$prefix/lib/pkgconfig/$1.pc"
}

build cjson cjson-*/ cjson -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF
install -D cjson-*/cJSON.h "$prefix/include/cjson/cJSON.h"
publish libcjson cjson/libcjson.a

build expat expat-*/expat expat -DEXPAT_SHARED_LIBS=OFF -DEXPAT_{DEV_URANDOM,DTD}=OFF -DEXPAT_BUILD_{DOCS,EXAMPLES,TESTS,TOOLS}=OFF
cp expat-*/expat/lib/expat{,_external}.h "$prefix/include"
publish expat expat/libexpat.a

build utf8proc utf8proc-*/ utf8proc
cp utf8proc-*/utf8proc.h "$prefix/include"
publish libutf8proc utf8proc/libutf8proc.a

# Of these, only a few files are wanted.
compile() {
    mkdir "$1"
    (cd "$1" && clang --target=wasm32-wasi -Os -w -c "${@:2}" && llvm-ar rc part.a ./*.o)
}

compile zlib "$PWD"/zlib-*/{adler32,crc32,deflate,inffast,inflate,inftrees,trees,zutil}.c
cp zlib-*/z{lib,conf}.h "$prefix/include"
publish zlib zlib/part.a

compile nettle "$PWD"/nettle-*/base64-{en,de}code.c
cp nettle-*/{base64,nettle-types}.h "$prefix/include/nettle"
publish nettle nettle/part.a

# games_file.c is its operating system.
(mkdir amalgamation && cd amalgamation && sh ../sqlite3-*/configure --disable-tcl && make sqlite3.c) >sqlite.log 2>&1
compile sqlite "$PWD/amalgamation/sqlite3.c" -DSQLITE_{OS_OTHER=1,THREADSAFE=0,TEMP_STORE=3} \
    -DSQLITE_OMIT_{WAL,LOAD_EXTENSION,DEPRECATED,JSON,UTF16,SHARED_CACHE,DATETIME_FUNCS}
cp amalgamation/sqlite3.h "$prefix/include"
publish sqlite3 sqlite/part.a

build libzip libzip-*/ zip -DZLIB_INCLUDE_DIR="$prefix/include" -DZLIB_LIBRARY="$prefix/lib/libwasm_zlib.a" \
    -DENABLE_{BZIP2,LZMA,ZSTD,COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL}=OFF -DBUILD_{TOOLS,REGRESS,EXAMPLES,DOC}=OFF
cp libzip-*/lib/zip.h libzip/zipconf.h "$prefix/include"
publish libzip libzip/lib/libzip.a -lwasm_zlib

touch "$prefix/built"
