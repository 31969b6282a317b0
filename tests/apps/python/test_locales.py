import os
import subprocess
import sys

import pytest

PROGRAM = """
import locale, sys
from icewright import Cards, Deck, Game, Match, Report, simulate

locale.setlocale(locale.LC_ALL, "")
assert locale.localeconv()["decimal_point"] == sys.argv[2]
cards = Cards.built_in()
runner = Deck(cards, "IDENTITY: Zahya Sadeghi\\n30 Sure Gamble")
with open(sys.argv[1], encoding="utf-8") as file:
    report = Report(file.read())
played = simulate(Match(cards.deck("corp-starter"), runner), 3)
for text in (report.csv(), report.html(), str(report), report.json(), played.csv()):
    sys.stdout.buffer.write(text.encode())
"""
REPORT = os.path.join(os.path.dirname(__file__), "../../released/reports/schema-1-comparison.json")


def output_in(name, point, folder):
    environment = {**os.environ, "LOCPATH": str(folder), "LC_ALL": name}
    return subprocess.check_output([sys.executable, "-c", PROGRAM, REPORT, point], env=environment)


# Both have a decimal comma, and in Turkish the small form of I is not i.
@pytest.mark.parametrize("language", ["de_DE", "tr_TR"])
def test_the_programs_locale_changes_nothing(language, tmp_path):
    name = f"{language}.UTF-8"
    subprocess.check_call(["localedef", "-i", language, "-f", "UTF-8", tmp_path / name])
    assert output_in(name, ",", tmp_path) == output_in("C", ".", tmp_path)
