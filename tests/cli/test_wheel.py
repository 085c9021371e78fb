"""The wheel, built from what .dockerignore lets into an image, and run far from this checkout."""

import shutil
import site
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

from edbot.language.i18n import languages
from tests.support.bots import ROOT, BotProcess


def run(*command, **how):
    return subprocess.check_output(command, text=True, **how)


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    pytest.importorskip("hatchling", reason="hatchling, of the extra [dev], builds the wheel")
    context = tmp_path_factory.mktemp("context")
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            source = ROOT / line[1:]
            (shutil.copytree if source.is_dir() else shutil.copy)(source, context / source.name)
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=context)
    return next((context / "dist").glob("*.whl"))


@pytest.fixture(scope="module")
def programs(wheel, tmp_path_factory):
    """A new environment's `bin`. It borrows our libraries, so that no test needs the network."""
    home = tmp_path_factory.mktemp("venv")
    venv.create(home, symlinks=True)
    pip = (sys.executable, "-m", "pip", "--python", home / "bin/python")
    run(*pip, "install", "--no-index", "--no-deps", "--no-compile", wheel)
    packages = next(home.glob("lib/*/site-packages"))
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return home / "bin"


def test_the_wheel_holds_every_migration_locale_and_asset(wheel):
    def files(folder):
        found = (ROOT / folder).rglob("*")
        return [p.relative_to(ROOT) for p in found if p.is_file() and "__pycache__" not in p.parts]

    expected = {*files("edbot"), *("edbot" / path for path in files("migrations"))}
    with zipfile.ZipFile(wheel) as archive:
        assert {Path(name) for name in archive.namelist() if name.startswith("edbot/")} == expected


def test_the_installed_package_speaks_every_language(programs, tmp_path):
    asked = "from edbot.language import i18n; print(i18n.__file__, *i18n.languages(), sep='\\n')"
    where, *spoken = run(programs / "python", "-I", "-c", asked, cwd=tmp_path).splitlines()
    assert Path(where).is_relative_to(programs.parent)
    assert spoken == list(languages())


async def test_the_installed_command_migrates_and_serves_a_game(
    programs, api, tmp_path, club, stine
):
    bot = BotProcess(api, "sqlite:///edbot.db", tmp_path)
    bot.command = [programs / "python", "-I", programs / "edbot", "run"]  # -I: no PYTHONPATH
    try:
        await bot.start()
        await club.deal(stine, "rounds=1")
        await club.play([stine])
        await club.result()
        assert await bot.stop() == 0
    finally:
        await bot.kill()
    assert (tmp_path / "edbot.db").is_file()
