"""Early Detection for Telegram and SMS.

The offered interface is the `edbot` command, its settings, routes and file formats. The modules of
this package are internal.
"""

import zoneinfo

__version__ = "1.2.0"

# In every process, the tzdata package alone: the system's files would come first, however old.
zoneinfo.reset_tzpath(())
