"""One module for each step of a deal."""

from redhibit.web.pages import exhibits, files, findings, home, package, points, rounds

PAGES = (home.page, files.page, findings.page, points.page, exhibits.page, package.page, rounds.page)
