"""An ntfy server that keeps its pages."""

import re

from tests.fake.wire import NTFY_ROOT, Reply

_TOPIC = r"[-_A-Za-z0-9]{1,64}"
_TYPES = {"topic": str, "message": str, "title": str, "click": str, "tags": list, "priority": int, "markdown": bool}


class Ntfy:
    def __init__(self):
        self.pages = []
        self.token = None  # when set, the server demands it

    def answer(self, world, request):
        path = request.path.removeprefix(NTFY_ROOT).strip("/")
        if request.method == "GET" and path == "v1/health":
            return Reply.of({"healthy": True})
        if self.token and request.token != self.token:
            return _error(401, "unauthorized") if request.token else _error(403, "forbidden")
        if request.method == "GET" and re.fullmatch(f"{_TOPIC}/auth", path):
            return Reply.of({"success": True})
        if request.method not in ("POST", "PUT"):
            return _error(404, "page not found")
        if path:
            world.violations.append("JSON was posted to an ntfy topic, where it would arrive as raw text")
            return Reply.of({"event": "message", "topic": path})
        return self._publish(world, request)

    def _publish(self, world, request):
        page = request.json
        if len(request.body) > 8192:
            return _error(413, "JSON body too large")
        if not isinstance(page, dict) or any(
            page.get(key) is not None and type(page[key]) is not kind for key, kind in _TYPES.items()
        ):
            return _error(400, "invalid request: request body must be valid JSON")
        if not re.fullmatch(_TOPIC, page.get("topic") or ""):
            return _error(400, "invalid request: topic invalid")
        if (page.get("priority") or 3) not in range(1, 6):
            return _error(400, "invalid priority parameter")
        if len((page.get("message") or "").encode()) > 4096:
            world.violations.append("an ntfy message over 4,096 bytes would arrive as an attachment")
        self.pages.append(page)
        return Reply.of(
            {"id": f"page{len(self.pages)}", "time": int(world.now.timestamp()), "event": "message", **page}
        )


def _error(status, text):
    return Reply.of({"code": status * 100 + 1, "http": status, "error": text}, status)
