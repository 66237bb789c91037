"""The list of deals, the start of a new one, and the progress page."""

from datetime import datetime

from flask import Blueprint, Response, jsonify, redirect, render_template, url_for
from werkzeug.wrappers import Response as Answer

from redhibit.errors import InputError
from redhibit.files import data_folder
from redhibit.model.document import Attached
from redhibit.web.folder import DealFolder, files_in
from redhibit.web.pages import desk, find_deal, uploads
from redhibit.web.pages.files import take

page = Blueprint("home", __name__)


@page.get("/")
def show() -> str:
    deals = [(deal, _name(deal), datetime.fromtimestamp(deal.path.stat().st_mtime)) for deal in desk().deals()]
    return render_template("home.html", deals=deals[::-1], folder=desk().folder)


def _name(deal: DealFolder) -> str:
    try:
        return deal.settings().name
    except InputError:
        return ""


@page.get("/page.css")
def styles() -> Response:
    return Response(render_template("page.css"), mimetype="text/css")


@page.post("/deals")
def start() -> Answer:
    dropped = uploads()
    return take(desk().new_deal(), dropped) if dropped else redirect(url_for(".show"), 303)


@page.post("/sample")
def sample() -> Answer:
    papers = [Attached(path.name, path.read_bytes()) for path in files_in(data_folder("samples") / "draft")]
    return take(desk().new_deal(), papers)


@page.get("/deals/<int:number>/working")
def working(number: int) -> str | Answer:
    deal = find_deal(number)
    job = desk().tray(deal).job
    if job is None or job.finished:
        return redirect(job.then if job else url_for("files.show", number=number), 303)
    return render_template("working.html", job=job, number=number)


@page.get("/deals/<int:number>/progress")
def progress(number: int) -> Response:
    job = desk().tray(find_deal(number)).job
    if job is None:
        return jsonify(finished=True)
    return jsonify(finished=job.finished, step=job.step, done=job.done, total=job.total)
