"""Eager contexts, executors, and other processes' tasks."""

import gc
import threading
from pathlib import Path

import numpy as np
import pytest

from tensorbind.errors import ClosedError, InvalidArgumentError, StatusError
from tensorbind.runtime import live_objects
from tests.preset.tf.support import isolated, python
from tfnative import ops, protos, tf

EXAMPLES = Path(__file__).parents[3] / "examples"
TWO_CPUS = protos.ConfigProto(device_count={"CPU": 2})


def fail_late():
    """An op whose mistake shows only when it runs."""
    return ops.CheckNumerics(np.float32("nan"), "late")


def test_a_context_has_the_devices_of_its_config():
    with tf.Context(config=TWO_CPUS) as context:
        assert tf.Context.current() is context
        assert [each.name[-5:] for each in context.devices() if each.type == "CPU"] == ["CPU:0", "CPU:1"]
        with tf.device("/device:CPU:1"):
            result = ops.Neg([1.0])
        assert result.device.endswith("CPU:1")
        assert result.copy_to_device("/device:CPU:0").backing_device.endswith("CPU:0")
    assert tf.Context.current() is tf.Context.default()


def test_a_context_is_freed_after_its_last_value():
    gc.collect()
    before = live_objects()
    with tf.Context() as context:
        result = ops.Neg([1.0])
    assert result.numpy() == -1
    with pytest.raises(ClosedError), context.as_default():
        ops.Neg(1)
    result.close()
    assert live_objects() == before


def test_an_async_error_comes_later_and_can_be_cleared():
    with tf.Context(async_=True) as context:
        assert context.is_async
        failed = fail_late()
        with pytest.raises(InvalidArgumentError, match="late"):
            failed.numpy()
        assert "failed" in repr(failed)
        context.clear_error()
        assert ops.AddV2(2, 3).numpy() == 5
        fail_late()
        with pytest.raises(InvalidArgumentError, match="late"):
            context.wait()
        assert ops.AddV2(2, 3).numpy() == 5


def test_an_executor_serves_one_thread():
    gc.collect()
    before, elsewhere = live_objects(), []
    with tf.Context() as context, tf.Executor() as executor:
        with context.using(executor):
            thread = threading.Thread(target=lambda: elsewhere.append(context.is_async))
            thread.start()
            thread.join()
            assert (executor.is_async, context.is_async, elsewhere) == (True, True, [False])
            fail_late()
            with pytest.raises(InvalidArgumentError, match="late"):
                executor.wait()
            executor.clear_error()
            assert float(ops.Neg(1.0)) == -1
        assert not context.is_async
    assert live_objects() == before


def test_an_executor_ends_once_nothing_uses_it():
    done = python("""
        import os
        from tensorbind.runtime import live_objects
        context = tf.Context.default()
        ops.Neg(1.0)
        def counts(): return live_objects(), len(os.listdir("/proc/self/task"))
        before = counts()
        for _ in range(50):
            with tf.Executor() as executor, context.using(executor):
                ops.Neg(1.0)
        assert counts()[0] == before[0] and counts()[1] < before[1] + 5

        with tf.Executor() as executor, context.using(executor):
            op = c.TFE_Op(context, "Neg")
        op.AddInput(tf.TensorHandle(2.0))
        print(float(tf.TensorHandle.adopt(*c.TFE_Execute(op))))
    """)
    assert done.stdout == "-2.0\n"


def test_the_placement_policy_is_set_for_a_context_or_a_thread():
    with tf.Context(TWO_CPUS, policy="explicit") as context:
        assert context.policy == "explicit"
        context.policy = "warn"
        assert context.policy == "warn"
        with pytest.raises(ValueError, match="choose among explicit"):
            context.policy = "loud"
        with pytest.raises((StatusError, ValueError), match="nonsense"), tf.device("nonsense"):
            ops.Neg(1)


def test_exit_is_clean_with_work_in_the_queue():
    done = python("""
        graph = tf.Graph()
        session, tensor, context = tf.Session(graph), tf.Tensor(["a"]), tf.Context(async_=True)
        with context.as_default():
            matrix = tf.TensorHandle(np.eye(300, dtype=np.float32))
            results = [ops.MatMul(matrix, matrix) for _ in range(200)]
    """)
    assert (done.stdout, done.stderr) == ("", "")


def test_exit_waits_for_what_the_c_api_has_queued():
    done = python("""
        import time
        slow = tf.register_op("Slow", inputs=["x: float"], outputs=["y: float"])
        tf.register_kernel(slow, lambda x: time.sleep(0.1) or print("ran") or x)
        options = c.TFE_ContextOptions()
        c.TFE_ContextOptionsSetAsync(options, True)
        context = c.TFE_Context(options)
        for _ in range(3):
            op = c.TFE_Op(context, "Slow")
            op.AddInput(tf.TensorHandle(1.0))
            c.TFE_Execute(op)
    """)
    assert done.stdout.split() == ["ran"] * 3


def test_a_context_with_no_cluster_has_no_task_to_ask_after():
    with pytest.raises(ValueError, match="has not joined a cluster"):
        tf.Context.default().check_alive("/job:worker/replica:0/task:0")


def test_a_server_def_names_a_task_that_exists():
    described = tf.server_def({"worker": ["a:1", "b:2"]}, "worker", 1, config=TWO_CPUS)
    assert (described.cluster.job[0].tasks[1], described.default_session_config) == ("b:2", TWO_CPUS)
    with pytest.raises(ValueError, match="no task worker:2, only worker:0, worker:1"):
        tf.server_def({"worker": ["a:1", "b:2"]}, "worker", 2)


def test_sessions_and_contexts_use_a_cluster_as_it_grows():
    script = """
        addresses = [f"127.0.0.1:{port}" for port in (2220, 2221, 2222)]
        small, large = {"worker": addresses[:2]}, {"worker": addresses}
        first = tf.Server(tf.server_def(small, "worker", 1))
        context = tf.Context()
        context.set_server_def(tf.server_def(small, "worker", 0))
        second = tf.Server(tf.server_def(large, "worker", 2))
        context.update_server_def(tf.server_def(large, "worker", 0))
        with context.as_default(), tf.device("/job:worker/task:2"):
            result = ops.Square([3.0])
        print(result.device, result.numpy(), context.check_alive("/job:worker/replica:0/task:1"))

        graph = tf.Graph()
        with tf.Session(graph, target=first.target) as session:
            print(session.run(graph.constant(6) * 7))
    """
    assert python(script, wrapper=isolated()).stdout.split() == [
        *("/job:worker/replica:0/task:2/device:CPU:0", "[9.]", "True", "42")
    ]


@pytest.mark.parametrize(
    ("name", "last_line"),
    [
        ("quickstart", "y = 9.0, dy/dx = 6.0"),
        ("train_xor", "predictions: [0, 1, 1, 0]"),
        ("remote_task", "[[7.0, 10.0], [15.0, 22.0]] on /job:worker/replica:0/task:1/device:CPU:0"),
    ],
)
def test_an_example_runs(name, last_line):
    script = f"import subprocess, sys; subprocess.run([sys.executable, {str(EXAMPLES / name)!r} + '.py'], check=True)"
    done = python(script, prelude="", wrapper=isolated() if name == "remote_task" else ())
    assert done.stdout.splitlines()[-1] == last_line
