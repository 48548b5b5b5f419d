"""Both databases: SQLite, and a real PostgreSQL that the tests start on this machine's loopback."""

import itertools
import os
import secrets
import shutil
import signal
import subprocess
import tempfile
import time
from collections import defaultdict
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from check import find
from inglenook.store.database import Database
from inglenook.store.schema import metadata
from tests import playing
from tests.serving import free_port


class Postgres:
    def __init__(self, folder):
        self.folder, self.port, self.password = folder, free_port(), secrets.token_hex(8)
        self._url = f"postgresql://host:{self.password}@127.0.0.1:{self.port}/postgres"
        self._schemas = (f"test_{n}" for n in itertools.count())
        initdb = find("initdb")
        assert initdb, "These tests need PostgreSQL. `python3 check.py` installs it."
        self._programs = Path(initdb).resolve().parent
        (folder / "password").write_text(self.password)
        self._user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
        for path in (folder, folder / "password") if self._user else ():
            shutil.chown(path, self._user)
        options = "data -U host -A scram-sha-256 --pwfile password -E UTF8 --no-locale --no-sync"
        assert self._run("initdb", *options.split()).wait() == 0, self._log()

    def start(self):
        settings = [f"port={self.port}", "listen_addresses=127.0.0.1", "unix_socket_directories="]
        settings += ["fsync=off", "shared_buffers=16MB", "dynamic_shared_memory_type=mmap"]
        self._process = self._run("postgres", "-D", "data", *(f"--{each}" for each in settings))
        self._await(self._process, self._url)

    @contextmanager
    def pooled(self, url):
        """That URL through a real PgBouncer, which passes one connection round by transaction."""
        program, port, schema = find("pgbouncer"), free_port(), url.rpartition("%3D")[2]
        assert program, "This test needs PgBouncer. `python3 check.py` installs it."
        (self.folder / "users").write_text(f'"host" "{self.password}"')
        (self.folder / "pooler.ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={self.port}"
            f" connect_query='SET search_path = {schema}'\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = scram-sha-256\nauth_file = users\n"
            "pool_mode = transaction\ndefault_pool_size = 1\n"
        )
        with self._run(program, "pooler.ini") as pooler:
            try:
                self._await(pooler, pooled := self._url.replace(f":{self.port}/", f":{port}/"))
                yield pooled
            finally:
                pooler.kill()

    def crash(self):
        """Stop at once, with no goodbye to anyone."""
        self._process.send_signal(signal.SIGQUIT)
        self._process.wait()

    def new_url(self):
        """Leads to an empty schema, which is much quicker to make than a database."""
        with psycopg.connect(self._url) as connection:
            connection.execute(f"CREATE SCHEMA {(schema := next(self._schemas))}")
        return f"{self._url}?options=-csearch_path%3D{schema}"

    def _await(self, process, url):
        for _ in range(600):
            assert process.poll() is None, self._log()
            try:
                return psycopg.connect(url).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise TimeoutError(f"It did not start.\n{self._log()}")

    def _run(self, program, *arguments):
        with (self.folder / "log").open("ab") as log:
            command = [self._programs / program, *arguments]
            return subprocess.Popen(
                command, cwd=self.folder, user=self._user, stdout=log, stderr=log
            )

    def _log(self):
        return (self.folder / "log").read_text()


@pytest.fixture(scope="session")
def postgres():
    with tempfile.TemporaryDirectory() as folder:  # pytest's own is closed to other users
        postgres = Postgres(Path(folder))
        postgres.start()
        yield postgres
        postgres.crash()


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind, which several processes can share."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/inglenook.db"
    return request.getfixturevalue("postgres").new_url()


@pytest.fixture(scope="session")
def migrated(postgres):
    """PostgreSQL databases by number, kept between tests, since emptying one is quicker."""
    databases = defaultdict(lambda: Database(postgres.new_url()))
    yield databases
    for each in databases.values():
        each.close()


def emptied(database):
    with database.writing() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(table.delete())
    return database


@pytest.fixture(params=["sqlite", "postgresql"])
def on_each_database(request, monkeypatch):
    """Runs a test twice, the second time with every `Evening` held in PostgreSQL."""
    if request.param == "postgresql":
        databases, numbers = request.getfixturevalue("migrated"), itertools.count()
        monkeypatch.setattr(playing, "new_database", lambda: emptied(databases[next(numbers)]))
