import json
import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from battle_domain import Card, Deck, simulate, write_deck

SIMULATE = ("battle", "simulate")
# A share of this work takes minutes, so ending within the wait shows that it was abandoned.
ENDLESS = ("--games", "10000000000", "--health", "1000000")
WAIT_SECONDS = 20

needs_proc = pytest.mark.skipif(sys.platform != "linux", reason="finds the workers in /proc")


@contextmanager
def long_run(tmp_path, *options):
    deck = tmp_path / "deck.csv"
    deck.write_bytes(write_deck([Card(f"Card {n}", n % 9, n % 7) for n in range(5_000)]))
    with subprocess.Popen(
        [sys.executable, "-m", "croupier_cli", *SIMULATE, "--deck", deck, *ENDLESS, *options],
        env=os.environ | {"LC_ALL": "C.UTF-8"},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as command:
        try:
            assert "Read 5,000 cards" in command.stderr.readline()
            yield command
        finally:
            command.kill()


def wait_for(find):
    deadline = time.monotonic() + 3 * WAIT_SECONDS
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def busy_workers(command):
    """Return both workers' ids once they have loaded the lab's random generator."""
    children = Path(f"/proc/{command.pid}/task/{command.pid}/children").read_text().split()
    busy = [int(pid) for pid in children if "_pcg64" in Path(f"/proc/{pid}/maps").read_text()]
    return busy if len(busy) == 2 else None


@needs_proc
def test_ctrl_c_abandons_the_work_in_hand(tmp_path):
    with long_run(tmp_path, "--workers", "2") as command:
        workers = wait_for(lambda: busy_workers(command))
        os.killpg(command.pid, signal.SIGINT)
        _, errors = command.communicate(timeout=WAIT_SECONDS)
    assert (command.returncode, errors) == (130, "")
    assert not any(Path(f"/proc/{pid}").exists() for pid in workers)


@needs_proc
def test_a_killed_worker_is_one_line(tmp_path):
    with long_run(tmp_path, "--workers", "2") as command:
        os.kill(wait_for(lambda: busy_workers(command))[0], signal.SIGKILL)
        _, errors = command.communicate(timeout=WAIT_SECONDS)
    assert (command.returncode, errors.count("\n")) == (2, 1)
    assert "a worker process was killed" in errors


def test_workers_and_a_cluster_exclude_each_other(croupier):
    run = croupier(*SIMULATE, "--workers", 2, "--cluster", "here")
    assert (run.code, run.err) == (2, "croupier: choose one of --workers and --cluster\n")


def test_a_cluster_without_dask_says_what_to_install(croupier, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert "pip install 'dask[distributed]'" in croupier(*SIMULATE, "--cluster", "here").err


@pytest.fixture
def cluster():
    distributed = pytest.importorskip("distributed")
    settings = {"host": "127.0.0.1", "dashboard_address": None, "worker_dashboard_address": None}
    scheduler = {"dashboard": False, "dashboard_address": "127.0.0.1:0", "allowed_failures": 0}
    with distributed.LocalCluster(
        n_workers=1, threads_per_worker=1, scheduler_kwargs=scheduler, **settings
    ) as started:
        yield started


@pytest.mark.exhaustive
def test_a_cluster_does_not_change_the_report(croupier, cluster):
    options = ("--games", 200_000, "--seed", 7, "--json")
    run = croupier(*SIMULATE, *options, "--cluster", cluster.scheduler_address)
    assert json.loads(run.out) == simulate(Deck(seed=7), 200_000, seed=7).to_dict()


@pytest.mark.exhaustive
def test_ctrl_c_takes_the_tasks_off_a_cluster(tmp_path, cluster):
    with long_run(tmp_path, "--cluster", cluster.scheduler_address) as command:
        wait_for(lambda: len(cluster.scheduler.tasks) > 1_000)
        command.send_signal(signal.SIGINT)
        _, errors = command.communicate(timeout=WAIT_SECONDS)
    assert (command.returncode, errors) == (130, "")
    wait_for(lambda: not cluster.scheduler.tasks)


@pytest.mark.exhaustive
def test_a_worker_that_a_cluster_gives_up_on_is_one_line(tmp_path, cluster):
    with long_run(tmp_path, "--cluster", cluster.scheduler_address) as command:
        wait_for(lambda: len(cluster.scheduler.tasks) > 1_000)
        os.kill(cluster.workers[0].pid, signal.SIGKILL)
        _, errors = command.communicate(timeout=WAIT_SECONDS)
    assert (command.returncode, errors.count("\n")) == (2, 1)
    assert "lost its workers" in errors


@pytest.mark.exhaustive
def test_a_scheduler_that_does_not_answer_is_named(croupier, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr("croupier_cli.workers.CONNECT_SECONDS", 1)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{silent.getsockname()[1]}"
        run = croupier(*SIMULATE, "--cluster", address)
    assert (run.code, run.err) == (2, f"croupier: no Dask scheduler answers at {address}\n")
