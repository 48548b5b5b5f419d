"""A relay on the loopback, which can fall silent as a dead router or proxy does."""

import select
import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, to_port):
        self._to, self._listener = to_port, socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._other_end, self._silent, self._over = {}, set(), False
        self._deaf = False
        self._thread = threading.Thread(target=self._run)

    def fall_silent(self):
        """What is connected now stays open, and nothing more gets through."""
        self._silent |= set(self._other_end)

    def go_deaf(self):
        """Nor is a new connection answered."""
        self._deaf = True

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._over = True
        self._thread.join()
        for each in [self._listener, *self._other_end]:
            each.close()

    def _run(self):
        while not self._over:
            heard = [self._listener, *(self._other_end.keys() - self._silent)]
            for each in select.select([] if self._deaf else heard, [], [], 0.02)[0]:
                if each is self._listener:
                    near, far = each.accept()[0], socket.create_connection(("127.0.0.1", self._to))
                    self._other_end |= {near: far, far: near}
                elif each not in self._silent:
                    self._pass_on(each, self._other_end[each])

    def _pass_on(self, source, target):
        with suppress(OSError):
            if data := source.recv(2**16):
                return target.sendall(data)
            target.shutdown(socket.SHUT_WR)
        return self._silent.add(source)
