"""A small HTTP/1.1 server on loopback that starts and stops at once."""

import gzip
import socket
import threading
from contextlib import suppress
from http import HTTPStatus

from tests.fake.wire import Request

_TRICKLE_SECONDS = 0.5


class Server:
    """`answer(request)` returns a reply, or None to drop the connection. With `tls`, a context, it serves HTTPS."""

    def __init__(self, answer, tls=None):
        self._answer, self._tls = answer, tls
        self._listener = socket.create_server(("127.0.0.1", 0), backlog=256)
        self._connections = set()
        self._address = self._listener.getsockname()
        self.stopping = threading.Event()
        self.url = "{}://{}:{}".format("https" if tls else "http", *self._address)
        self._acceptor = threading.Thread(target=self._accept, daemon=True)
        self._acceptor.start()

    def stop(self):
        if self.stopping.is_set():
            return
        self.stopping.set()
        # Closing a listener does not wake `accept` on every system; a connection does.
        with socket.socket() as caller:
            caller.connect_ex(self._address)
            self._acceptor.join()
        self._listener.close()
        for connection in list(self._connections):
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)

    def _accept(self):
        while True:
            connection, _ = self._listener.accept()
            if self.stopping.is_set():
                connection.close()
                return
            if self._tls:
                connection = self._tls.wrap_socket(connection, server_side=True, do_handshake_on_connect=False)
            self._connections.add(connection)
            threading.Thread(target=self._serve, args=(connection,), daemon=True).start()

    def _serve(self, connection):
        # A client that is killed in mid-request leaves a broken socket or half a message.
        with suppress(OSError, ValueError, EOFError), connection, connection.makefile("rb") as stream:
            connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while (request := _read_request(stream, connection)) and (reply := self._answer(request)):
                (self._trickle if request.is_trickled else type(connection).sendall)(connection, _encode(reply))
                if request.headers.get("connection") == "close":
                    break
        self._connections.discard(connection)

    def _trickle(self, connection, message):
        for byte in message:
            if self.stopping.wait(_TRICKLE_SECONDS):
                raise EOFError
            connection.sendall(bytes([byte]))


def _read_request(stream, connection):
    if not (line := stream.readline()):
        return None
    method, target, _ = line.decode("latin-1").split(" ")
    headers = {}
    while line := stream.readline().rstrip(b"\r\n"):
        name, _, value = line.decode("latin-1").partition(":")
        headers[name.lower()] = value.strip()
    if headers.get("expect") == "100-continue":
        connection.sendall(b"HTTP/1.1 100 Continue\r\n\r\n")
    body = _read_body(stream, headers)
    return Request(
        method, target, headers, gzip.decompress(body) if headers.get("content-encoding") == "gzip" else body
    )


def _read_body(stream, headers):
    if headers.get("transfer-encoding") != "chunked":
        length = int(headers.get("content-length", 0))
        if len(body := stream.read(length)) < length:
            raise EOFError
        return body
    chunks = []
    while size := int(stream.readline().split(b";")[0], 16):
        chunks.append(stream.read(size))
        stream.readline()
    stream.readline()
    return b"".join(chunks)


def _encode(reply):
    headers = reply.headers | {"Content-Length": len(reply.body)}
    lines = [f"HTTP/1.1 {reply.status} {HTTPStatus(reply.status).phrase}", *(f"{k}: {v}" for k, v in headers.items())]
    return "\r\n".join(lines).encode() + b"\r\n\r\n" + reply.body
