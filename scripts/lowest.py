"""Makes an environment with the oldest release of each dependency that pyproject.toml allows.

It borrows the test tools from the environment that runs this.
"""

import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

from packaging.requirements import Requirement


def lowest(line: str) -> str:
    requirement = Requirement(line)
    bounds = [clause.version for clause in requirement.specifier if clause.operator == ">="]
    if not bounds:
        sys.exit(f"pyproject.toml gives {requirement.name} no lower bound.")
    requirement.specifier &= f"=={bounds[0]}"
    return str(requirement)


def main(folder: str) -> None:
    project = tomllib.loads(Path("pyproject.toml").read_text())["project"]
    pins = [*map(lowest, project["dependencies"] + project["optional-dependencies"]["postgres"])]
    venv.create(folder, clear=True, symlinks=True)
    packages = sysconfig.get_path("purelib", "venv", {"base": folder})
    Path(packages, "tools.pth").write_text(sysconfig.get_path("purelib"))
    install = ["-m", "uv", "pip", "install", "--quiet", "--python", f"{folder}/bin/python"]
    subprocess.run([sys.executable, *install, *pins], check=True)


if __name__ == "__main__":
    main(sys.argv[1])
