"""TensorFlow's own distributed runtime."""

from __future__ import annotations

import threading
from collections.abc import Mapping, Sequence

from .. import c, protos
from ._wire import serialized


def server_def(
    cluster: Mapping[str, Sequence[str] | Mapping[int, str]],
    job: str,
    task: int = 0,
    *,
    config: protos.ConfigProto | None = None,
) -> protos.ServerDef:
    """Describe one task of a cluster, which lists the `host:port` of each task of each job."""
    described = protos.ServerDef(job_name=job, task_index=task, protocol="grpc")
    for name, addresses in cluster.items():
        if isinstance(addresses, str):
            raise TypeError(f"the job {name!r} needs a list of addresses, not one string")
        described.cluster.job.add(
            name=name, tasks=addresses if isinstance(addresses, Mapping) else dict(enumerate(addresses))
        )
    tasks = [(each.name, index) for each in described.cluster.job for index in sorted(each.tasks)]
    if (job, task) not in tasks:
        known = ", ".join(f"{name}:{index}" for name, index in tasks)
        raise ValueError(f"the cluster has no task {job}:{task}, only {known}")
    if config is not None:
        described.default_session_config.ParseFromString(serialized(config, "ConfigProto"))
    return described


class Server(c.TF_Server):
    """A task of a cluster, which runs what sessions and eager contexts send it until the process ends.

    It listens on every network interface, whatever host its address names, and runs any graph for anyone who
    connects. Start one only on a network that you trust.
    """

    __slots__ = ()

    def __init__(self, server_def: protos.ServerDef) -> None:
        """Start serving."""
        super().__init__(serialized(server_def, "ServerDef"))
        c.TF_ServerStart(self)

    @property
    def target(self) -> str:
        """What to give a `Session` that should run here."""
        return c.TF_ServerTarget(self)

    def join(self) -> None:
        """Serve until the process is ended. Ctrl-C works meanwhile, which it would not in `TF_ServerJoin`."""
        threading.Event().wait()

    def __repr__(self) -> str:
        return f"<Server at {self.target}>"
