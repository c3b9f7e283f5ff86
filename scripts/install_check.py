"""Install from a wheel and from the git URL, and check that each installation serves the app."""

import re
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from tests.support.server import Server

ROOT = Path(__file__).parents[1]
fetch = build_opener(ProxyHandler({})).open


def check_installation(source, directory):
    venv.create(directory / "venv", with_pip=True)
    scripts = directory / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    install_command = [scripts / "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.run([*install_command, "-c", ROOT / "constraints.txt", source], check=True)
    with Server(directory / "home", [scripts / "necropolis"]) as server:
        page = fetch(server.link).read().decode()
        assert "Welcome, gamesmaster" in page
        stylesheet = server.url + re.search(r'stylesheet" href="([^"]+)', page)[1]
        font = re.search(r'url\("\.\./([^"]+)', fetch(stylesheet).read().decode())[1]
        assert fetch(stylesheet.replace("css/base.css", font)).read(4) == b"wOF2"
        assert fetch(f"{server.url}/healthz").status == 200
    print(f"Serves the styled app: {source}")


def main():
    with tempfile.TemporaryDirectory() as temporary_path:
        directory = Path(temporary_path)
        build_command = [sys.executable, "-m", "build", "--wheel", "--outdir", directory, ROOT]
        subprocess.run(build_command, check=True, stdout=subprocess.DEVNULL)
        check_installation(next(directory.glob("*.whl")), directory / "wheel")
        check_installation(f"git+{ROOT.resolve().as_uri()}", directory / "git")


if __name__ == "__main__":
    main()
