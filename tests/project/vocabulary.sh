#!/usr/bin/env bash
# Prints what docs/vocabulary.md should be: the page that `docs` writes, with links to the cards'
# sources. Usage: vocabulary.sh ICEWRIGHT
set -euo pipefail
site=$(mktemp -d)
trap 'rm -r "$site"' EXIT
"$1" docs -o "$site" --format markdown 2>/dev/null
sed -E 's|\(cards\.md#[^ )]* "([^"]*)"\)|(../\1)|g' "$site/vocabulary.md"
