"""Dask clusters of two workers, on loopback only and with no dashboard."""

import atexit
from functools import cache

from distributed import Client, LocalCluster


def local_cluster(**settings):
    return LocalCluster(
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        n_workers=2,
        threads_per_worker=1,
        **settings,
    )


@cache
def shared_client():
    """A client whose cluster lasts until the process ends."""
    cluster = local_cluster()
    client = Client(cluster)
    atexit.register(cluster.close)
    atexit.register(client.close)
    return client
