"""Runs `naval` commands beside a two-node Ray cluster of its own. For a network namespace with loopback alone.

The commands come as JSON lists, in which ADDRESS stands for the cluster's.
"""

import fcntl
import json
import os
import secrets
import socket
import struct
import sys
import tempfile

SET_INTERFACE_FLAGS, UP = 0x8914, 1


def bring_up_loopback():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "Ray is never started where it could be reached"
    with socket.socket() as handle:
        fcntl.ioctl(handle, SET_INTERFACE_FLAGS, struct.pack("16sh22x", b"lo", UP))


def run(commands):
    from ray.cluster_utils import Cluster

    from naval_env.cli import main

    node = {"num_cpus": 1, "num_gpus": 0, "node_ip_address": "127.0.0.1", "object_store_memory": 100_000_000}
    cluster = Cluster(True, head_node_args=node | {"include_dashboard": False})
    try:
        cluster.add_node(**node)
        for command in commands:
            try:
                main([cluster.address if word == "ADDRESS" else word for word in command])
            except SystemExit as exit:
                print(f"status {exit.code}", flush=True)
    finally:
        cluster.shutdown()


if __name__ == "__main__":
    bring_up_loopback()
    with tempfile.TemporaryDirectory(prefix="") as scratch:  # a short path, since it holds sockets
        # Left to itself, Ray would make a token and keep it in the home folder.
        os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_TMPDIR=scratch, RAY_AUTH_TOKEN=secrets.token_hex())
        run(map(json.loads, sys.argv[1:]))
