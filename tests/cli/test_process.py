"""What only a real process shows: pipes, terminals and signals."""

import os
import select
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import siegekit

pty = pytest.importorskip("pty")

ROOT = Path(__file__).parents[2]
COMMAND = [sys.executable, "-m", "siegekit"]
ENVIRONMENT = {**os.environ, "TERM": "xterm", "PYTHONPATH": str(Path(siegekit.__file__).parents[1])}


def read_until(terminal, words):
    seen = b""
    while words not in seen:
        assert select.select([terminal], [], [], 60)[0], seen
        seen += os.read(terminal, 4096)
    return seen


def signal_until_answered(process, stop, terminal):
    """CPython sleeps through a signal that comes in the instant before a read begins, as ours may."""
    for _ in range(6):
        process.send_signal(stop)
        if select.select([terminal], [], [], 10)[0]:
            return


def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [*COMMAND, "watch", "stellarsiege", "random"], stdout=writing, stderr=subprocess.PIPE, env=ENVIRONMENT
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP])
def test_a_terminal_is_erased_with_its_scrollback_and_a_signal_saves(stop):
    terminal, line = pty.openpty()
    process = subprocess.Popen(
        [*COMMAND, "play", "stellarsiege", "human", "human", "--seed", "1"],
        stdin=line,
        stdout=line,
        stderr=subprocess.PIPE,
        env=ENVIRONMENT,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # A shell's `&` has it ignored.
    )
    try:
        assert b"Hand:" not in read_until(terminal, b"is looking. ")
        os.write(terminal, b"\n")
        assert b"Hand:" in read_until(terminal, b"seat 0> ")
        os.write(terminal, b"deploy mover\n")
        assert b"\x1b[2J\x1b[3JSeat 1 (Morkolytes): take" in read_until(terminal, b"is looking. ")
        signal_until_answered(process, stop, terminal)
        read_until(terminal, b"siegekit play stellarsiege.json human human")
        assert process.communicate(timeout=60) == (None, b"")
    finally:
        process.kill()
        os.close(terminal)
        os.close(line)
    assert process.returncode == 130
    assert len(siegekit.load("stellarsiege.json").history) == 1


def test_the_embedding_example_refuses_a_bad_move_and_sends_no_secret():
    out = subprocess.check_output(
        [sys.executable, ROOT / "examples/embedding.py", "--seed", "1"], env=ENVIRONMENT, text=True
    )
    assert "Refused: 'flip the table' is not a move" in out
    assert "The Morkolytes draw 4 aliens.\n" in out and "seed" not in out
