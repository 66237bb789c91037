"""The review page: server-rendered, on this machine only, over deals that are plain folders."""

from redhibit.web.app import create_app, serve

__all__ = ["create_app", "serve"]
