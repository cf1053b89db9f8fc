"""Runs an op on a task in a second process.

While it runs, both tasks listen on every network interface, as TensorFlow's servers always do.
"""

import multiprocessing
import socket

from tfnative import ops, tf


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return f"127.0.0.1:{probe.getsockname()[1]}"


def serve(cluster: dict[str, list[str]]) -> None:
    tf.Server(tf.server_def(cluster, "worker", task=1)).join()


def main() -> None:
    cluster = {"worker": [free_address(), free_address()]}
    multiprocessing.get_context("spawn").Process(target=serve, args=[cluster], daemon=True).start()

    context = tf.Context()
    context.set_server_def(tf.server_def(cluster, "worker", task=0))  # waits for the other task
    with context.as_default(), tf.device("/job:worker/task:1/device:CPU:0"):
        square = ops.MatMul([[1.0, 2.0], [3.0, 4.0]], [[1.0, 2.0], [3.0, 4.0]])
    assert isinstance(square, tf.TensorHandle)
    print(square.numpy().tolist(), "on", square.device)


if __name__ == "__main__":
    main()
