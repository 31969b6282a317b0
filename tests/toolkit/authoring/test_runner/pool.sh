#!/usr/bin/env bash
# The shipped cards' tests catch 95% of their mutants, and get to every branch that a game can.
iw=$1
# shellcheck source=tests/support/shell.sh
source "$(dirname "$0")/../../../support/shell.sh"

expect 0 out "The tests caught" "$iw" test --coverage --mutate
read -r caught judged < <(sed -n 's/^The tests caught \([0-9]*\) of \([0-9]*\) .*/\1 \2/p' out)
if ((caught * 100 < judged * 95)); then
    fail "the tests caught only $caught of $judged changes"
    cat out
fi

# None of these is offered when what it goes on to ask would fail, or no card can make it fail.
if grep -v -e "the tests still pass" -e "\(Gourmand\|Cataloguer\|Glut Cipher\|Product Recall\): .* do nothing" -e "Rigging Up: .* false" out | grep "^cards.dsl/"; then
    fail "no test gets to these"
fi
finish
