import dataclasses
import sys
import threading

import pytest

from icewright import Error, Report, simulate
from icewright.reports import play_range
from playing import results

SIM = "sim", "--corp", "corp-starter", "--runner", "runner-starter", "--seed", "11", "--json"


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_is_what_sim_plays(match, icewright, threads):
    expected = icewright(*SIM, "--games", "60", "--first", "5")
    assert results(simulate(match, 60, first=5, threads=threads)) == results(expected)


def test_a_comparison_is_what_sim_plays(match, icewright):
    report = simulate(match, 30, versus=dataclasses.replace(match, runner_player="random"))
    assert results(report) == results(icewright(*SIM, "--games", "30", "--vs-runner-ai", "random"))


def test_reports_add_up(match):
    first, second = simulate(match, 10), Report(simulate(match, 15, first=10).json())
    assert results(second + first) == results(simulate(match, 25))
    assert first.data()["games"] == 10
    with pytest.raises(Error):
        first + first


def test_a_report_has_each_form(match):
    report = simulate(match, 10)
    assert all("Hedge Fund" in form for form in (str(report), report.csv(), report.html()))


def test_a_batch_releases_the_gil(match):
    """With no switches by the clock, this thread can go on only if the other one lets go."""
    done = []
    thread = threading.Thread(target=lambda: done.append(play_range(range(100), match, None)))
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    try:
        thread.start()
        assert not done
    finally:
        sys.setswitchinterval(interval)
        thread.join()
    assert done[0].data()["games"] == 100
