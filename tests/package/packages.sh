#!/usr/bin/env bash
# The .deb, the wheel and a git URL each work for a user who has no checkout.
# Usage: packages.sh PACKAGE_FOLDER PYTHON
packages=$(realpath "$1") python=$2
# shellcheck source=tests/package/my_game.sh
. "$(dirname "$0")/my_game.sh"

dpkg-deb --extract "$packages"/icewright_*.deb root
expect 0 out libcjson1 dpkg-deb --field "$packages"/icewright_*.deb Depends
builds from_deb -DCMAKE_PREFIX_PATH="$PWD/root/usr"

# With the work that is not committed yet.
git init --quiet --initial-branch main repository
git -C "$source" ls-files -z --cached --others --exclude-standard |
    tar -C "$source" --null --ignore-failed-read -T - -c | tar -C repository -x
git -C repository add --all
git -C repository -c user.name=test -c user.email=test@example.invalid commit --quiet --message "All of it"
builds fetched -DICEWRIGHT_GIT="file://$PWD/repository"

# installs FOLDER WHAT: the package passes its tests, and a user's type checker sees its types.
installs() {
    expect 0 out "Successfully installed icewright" \
        "$python" -m pip install --no-index --no-deps --no-build-isolation --target "$1" "$2"
    expect 0 out " passed" env PYTHONPATH="$PWD/$1" ICEWRIGHT="$PWD/root/usr/bin/icewright" \
        "$python" -m pytest --quiet repository/tests/apps/python
    expect 1 out 'expected "Union[Choice, int]"' env PYTHONPATH="$PWD/$1" \
        "$python" -m mypy -c $'import icewright\ndef move(game: icewright.Game) -> None: game.apply("run")'
}
installs from_wheel "$packages"/icewright-*.whl
installs from_git "git+file://$PWD/repository"

[ "$failures" -gt 0 ] || echo "The packages work."
finish
