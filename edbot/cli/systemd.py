"""`edbot service`: a systemd unit for this install and this folder."""

import getpass
import re
import shlex
import sys
from pathlib import Path

from edbot.errors import HostError

_UNIT = """\
# This keeps the bot running, also after a crash or a reboot.
# Stop the bot if it runs in a terminal, and then turn this on with:
#
#   cd {shell_folder}
#   {shell_python} -P -m edbot service | sudo tee /etc/systemd/system/edbot.service
#   sudo systemctl daemon-reload
#   sudo systemctl enable --now edbot
#
# Its log:                          sudo journalctl -u edbot
# After an upgrade or a new .env:   sudo systemctl restart edbot

[Unit]
Description=edbot, the Early Detection bot
Wants=network-online.target
After=network-online.target
StartLimitIntervalSec=0

[Service]
User={user}
WorkingDirectory={folder}
ExecStart="{python}" -P -m edbot run
Restart=always
RestartSec=5
KillMode=mixed
NoNewPrivileges=yes

[Install]
WantedBy=multi-user.target"""


def unit() -> str:
    """It holds no setting, since every user can read it. The bot finds them in `.env`."""
    paths = {"folder": str(Path.cwd()), "python": sys.executable}
    for path in paths.values():
        if re.search(r"""["'\\\x00-\x1f]|\s$""", path):
            raise HostError(f"systemd cannot use {path!r}: rename it, with no quotes in its name.")
    return _UNIT.format(
        user=getpass.getuser(),
        **{name: path.replace("%", "%%") for name, path in paths.items()},
        **{f"shell_{name}": shlex.quote(path) for name, path in paths.items()},
    )
