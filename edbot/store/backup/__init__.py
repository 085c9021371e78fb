"""Backups that restore into either database, in this release and every later one."""

from edbot.store.backup.archive import private_file, rereadable
from edbot.store.backup.restoring import restore
from edbot.store.backup.saving import save

__all__ = ["private_file", "rereadable", "restore", "save"]
