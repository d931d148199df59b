"""The service on a free port of loopback, in a thread of the test's own process."""

import threading
from contextlib import contextmanager

import httpx
import uvicorn

from naval_env.cli.serve import _listen


@contextmanager
def client_of(app):
    server = uvicorn.Server(uvicorn.Config(app, log_config=None))
    with _listen("127.0.0.1", 0) as listener:
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            with httpx.Client(base_url=url, timeout=None, trust_env=False) as client:
                yield client
        finally:
            server.should_exit = True
            thread.join()


def post(client, route, status=200, **body):
    answer = client.post(f"/v1/{route}", json=body)
    assert answer.status_code == status, answer.text
    return answer.json()
