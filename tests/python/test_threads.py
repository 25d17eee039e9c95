import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import pairex
from pairex import bls


def lets_another_thread_run(call):
    """With so long an interval, the GIL changes hands only when a call releases it."""
    gate, has_run, interval = threading.Lock(), [], sys.getswitchinterval()
    gate.acquire()
    thread = threading.Thread(target=lambda: has_run.append(gate.acquire()))
    sys.setswitchinterval(1000)
    try:
        thread.start()
        gate.release()
        for _ in range(100_000):
            call()
            if has_run:
                return True
        return False
    finally:
        sys.setswitchinterval(interval)
        thread.join()


@pytest.mark.parametrize(
    "call",
    ["s * p", "pair(p, q)", "pair_product(p, q)", "multi_exp([p], [s])", "batch_pow(p, [s])",
     "p.type.hash('m', 'tag')", "key.sign('m')"],
)  # fmt: skip
def test_long_calls_release_the_gil(call):
    curve = pairex.Curve(pairex.curves()[0])
    names = {"s": curve.Scalar.random(), "p": curve.G1.random(), "q": curve.G2.random()}
    names["key"] = bls.SecretKey.generate(bls.Suite(curve))
    assert lets_another_thread_run(eval(f"lambda: {call}", vars(pairex) | names))


def test_short_calls_keep_the_gil():
    s = pairex.Curve(pairex.curves()[0]).Scalar(2)
    assert not lets_another_thread_run(lambda: s + s)


def test_threads_share_values(curve):
    p, q = curve.G1.random(), pairex.PreparedG2(curve.G2.random())
    with ThreadPoolExecutor(4) as pool:
        results = list(pool.map(lambda n: pairex.pair(n * p, q), range(20)))
    assert pairex.batch_pow(pairex.pair(p, q), range(20)) == results


@pytest.mark.parametrize("call", ["pairex.pair(p, q)", "curve.Scalar.random(os.urandom)"])
def test_python_exits_while_a_daemon_thread_is_in_a_call(call):
    program = f"""
import os, threading, time, pairex
curve = pairex.Curve(pairex.curves()[0])
p, q = curve.G1.random(), curve.G2.random()
def work():
    while True:
        {call}
threading.Thread(target=work, daemon=True).start()
time.sleep(0.02)
"""
    assert subprocess.run([sys.executable, "-c", program], timeout=600).returncode == 0
