import os
import signal

import distributed
import pytest

from icewright import Cards, Deck, Error, Match, cluster, simulate
from playing import results
from test_reports import SIM


class Saboteur(distributed.WorkerPlugin):
    """Kills the first worker to start its fourth range, with what it has played and is playing."""

    def __init__(self, grave):
        self.grave, self.started = grave, 0

    def transition(self, key, start, finish, **_):
        self.started += finish == "executing"
        if self.started > 4 and not self.grave.exists():
            self.grave.write_text(str(os.getpid()))
            os.kill(os.getpid(), signal.SIGKILL)


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with distributed.LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        processes=True,
        host="127.0.0.1",
        dashboard_address=None,
        local_directory=tmp_path_factory.mktemp("dask"),
    ) as local, distributed.Client(local) as connected:
        yield connected


def test_workers_are_sent_the_cards(client):
    cards = Cards.compile('event "Tip" { faction: shaper, cost: 0; play { gain(2 credits) } }')
    corp = cards.deck("corp-starter")
    match = Match(corp, Deck(cards, "Zahya Sadeghi\n20 Tip\n20 Cleaver"))
    versus = Match(corp, cards.deck("runner-starter"))
    report = cluster.simulate(client, match, 50, first=3, versus=versus)
    assert results(report) == results(simulate(match, 50, first=3, versus=versus))


def test_a_workers_error_is_the_callers(client, starters):
    with pytest.raises(Error, match="oracle"):
        cluster.simulate(client, Match(*starters, corp_player="oracle"), 10)


def test_the_report_is_that_of_one_sim_though_a_worker_is_killed(
    client, match, icewright, tmp_path
):
    workers = set(client.run(os.getpid).values())
    client.register_worker_plugin(Saboteur(tmp_path / "grave"))
    report = cluster.simulate(client, match, 400, shard=20)
    assert int((tmp_path / "grave").read_text()) in workers - {os.getpid()}
    assert results(report) == results(icewright(*SIM, "--games", "400"))
