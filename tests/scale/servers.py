"""Private Redis and PostgreSQL servers on loopback."""

import os
import secrets
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from rasa_mc.cli.servers import free_port, wait_for_port
from tests.channels.platforms import until


def _program(name):
    # Debian keeps PostgreSQL's programs off the PATH.
    found = max(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"), default=shutil.which(name))
    assert found, f"{name} is not installed. Run scripts/install-programs."
    return found


@contextmanager
def _running(command, port, **options):
    server = subprocess.Popen(command, stdout=subprocess.DEVNULL, **options)
    try:
        wait_for_port(port, server, f"{command[0]} did not start.")
        yield
    finally:
        server.send_signal(signal.SIGINT)  # PostgreSQL then does not wait for its clients
        server.wait()


@contextmanager
def redis_server():
    """Gives the variables that deploy/endpoints.yml reads."""
    port, password = free_port(), secrets.token_hex()
    command = [_program("redis-server"), "--bind", "127.0.0.1", "--port", str(port)]
    with (
        tempfile.TemporaryDirectory() as folder,
        _running([*command, "--requirepass", password, "--save", ""], port, cwd=folder),
    ):
        yield {"REDIS_HOST": "127.0.0.1", "REDIS_PORT": str(port), "REDIS_PASSWORD": password}


@contextmanager
def postgresql_server():
    """Gives the variables that deploy/endpoints.yml reads."""
    port, password = free_port(), secrets.token_hex()
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        options = {"cwd": folder}
        Path(folder, "password").write_text(password)
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root
            options |= {"user": "nobody", "group": "nogroup", "extra_groups": []}
            for path in (folder, Path(folder, "password")):
                shutil.chown(path, "nobody")
        create = "-D data -U rasa -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        subprocess.run([_program("initdb"), *create.split()], check=True, **options)
        serve = f"-D data -h 127.0.0.1 -p {port} -c unix_socket_directories= -c fsync=off"
        with _running([_program("postgres"), *serve.split()], port, **options):
            probe = [_program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(port)]
            until(lambda: subprocess.call(probe) == 0, lambda: "PostgreSQL")
            yield {
                "POSTGRES_HOST": "127.0.0.1",
                "POSTGRES_PORT": str(port),
                "POSTGRES_DB": "postgres",
                "POSTGRES_USER": "rasa",
                "POSTGRES_PASSWORD": password,
            }
