# What the site's tests share: copies of two sets, in an empty folder.
# shellcheck shell=bash
here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=tests/support/shell.sh
. "$here/../../support/shell.sh"
cp -r "$here/night_market" "$here/hostile" .
