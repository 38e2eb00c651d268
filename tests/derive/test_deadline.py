import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from ogive.derive.expr.deadline import within


def spin():
    while True:
        try:
            sum(range(100))
        except Exception:
            continue


def test_work_that_finishes_gives_its_result_or_its_error_and_leaves_no_thread():
    threads = threading.active_count()
    assert within(5, lambda: 7) == 7
    with pytest.raises(ZeroDivisionError):
        within(5, lambda: 1 / 0)
    assert threading.active_count() == threads


def test_endless_work_is_stopped_in_any_thread():
    with pytest.raises(TimeoutError):
        within(0.05, spin)
    with ThreadPoolExecutor(1) as pool, pytest.raises(TimeoutError, match="no answer"):
        pool.submit(within, 0.05, spin).result()


def test_an_inner_limit_does_not_absorb_an_outer_one():
    def patient():
        try:
            return within(60, spin)
        except TimeoutError:
            return "absorbed"

    with pytest.raises(TimeoutError):
        within(0.05, patient)


def test_work_goes_on_after_an_inner_limit_and_under_one_watch():
    def twice():
        for _ in range(2):
            with pytest.raises(TimeoutError):
                within(0.01, spin)
        return within(5, threading.active_count)

    assert within(60, twice) == threading.active_count() + 1
