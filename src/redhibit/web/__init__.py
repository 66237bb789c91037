"""The review page, on this machine only: the application, and the guards that stand before every page."""

import logging
import mimetypes
import re
import socket
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Thread

from flask import Flask, Response, abort, render_template, request
from jinja2 import ChoiceLoader, PackageLoader, StrictUndefined
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge
from werkzeug.serving import make_server

from redhibit.errors import InputError
from redhibit.model.document import MARKING
from redhibit.report import wording
from redhibit.report.html import inline
from redhibit.values.numbers import counted
from redhibit.web.desk import Desk
from redhibit.web.pages import exhibits, files, findings, home, package, points, rounds

MAX_UPLOAD_BYTES = 200_000_000
LOOPBACK = "127.0.0.1"
_OUR_HOSTS = (LOOPBACK, "localhost")
_ROLE_OPTION = re.compile(r'(?:add )?--role ".*?=[a-z-]+"')
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; form-action 'self'; "
        "frame-ancestors 'none'; base-uri 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def create_app(deals: Path) -> Flask:
    # The Windows registry often calls scripts plain text, which a browser that may not sniff refuses to run.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app = Flask(__name__)
    app.config["MAX_CONTENT_LENGTH"] = MAX_UPLOAD_BYTES
    app.extensions["desk"] = Desk(deals)
    app.jinja_options = {"undefined": StrictUndefined, "trim_blocks": True, "lstrip_blocks": True, "autoescape": True}
    app.jinja_env.loader = ChoiceLoader([PackageLoader("redhibit.web"), PackageLoader("redhibit.report")])
    app.jinja_env.globals |= {"marking": MARKING, "counted": counted, "wording": wording}
    app.jinja_env.filters["inline"] = inline
    app.jinja_env.filters["without_options"] = lambda line: _ROLE_OPTION.sub("say so under Files", line)
    for step in (home, files, findings, points, exhibits, package, rounds):
        app.register_blueprint(step.page)
    app.before_request(_refuse_other_sites)
    app.after_request(_with_headers)
    app.register_error_handler(HTTPException, _refusal)
    app.register_error_handler(InputError, lambda error: (render_template("error.html", message=str(error)), 400))
    return app


def _refuse_other_sites() -> None:
    """Any web page can make the browser call this address, or point a name of its own at it."""
    host = request.headers.get("Host", "")
    name, _, port = host.partition(":")
    if name not in _OUR_HOSTS or not (port or "0").isdecimal():
        abort(403, "This page answers only at 127.0.0.1.")
    foreign = request.headers.get("Origin", f"http://{host}") != f"http://{host}"
    if foreign or (request.method != "GET" and request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"):
        abort(403, "Another site may not use this page.")


def _with_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response


def _refusal(error: HTTPException) -> tuple[str, int]:
    too_large = f"The upload is larger than {MAX_UPLOAD_BYTES // 1_000_000} MB. Nothing was changed."
    message = too_large if isinstance(error, RequestEntityTooLarge) else error.description
    return render_template("error.html", message=message), error.code or 500


def serve(deals: Path, port: int, *, browser: bool, on_ready: Callable[[str], None]) -> None:
    """Runs until it is interrupted. Port 0 takes any free one."""
    app = create_app(deals)
    try:
        listener = socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = (error.strerror or str(error)).partition(" (")[0].lower()
        raise InputError(f"--port {port}: cannot be used: {cause}. Choose another") from error
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    with listener:
        server = make_server(LOOPBACK, port, app, threaded=True, fd=listener.fileno())
        address = f"http://{LOOPBACK}:{listener.getsockname()[1]}/"
        on_ready(address)
        if browser:
            Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()
