"""One place for each feature: its commands, buttons, handlers, views and help line.

Each module declares its own routes as it is imported, so a new one needs no entry anywhere.
"""

from importlib import import_module
from pkgutil import walk_packages

from edbot.telegram.routes import Routes, routes

for _module in walk_packages(__path__, f"{__name__}."):
    import_module(_module.name)


def all_routes() -> Routes:
    return routes
