"""Early Detection for Telegram and SMS.

The offered interface is the `edbot` command, its settings, routes and file formats. The modules of
this package are internal.
"""

__version__ = "1.1.0"
