"""A server that sends the page's modules as one file. A hundred requests would slow every test."""

import shutil
import subprocess

from redpeg.web import STATIC
from tests.server.running import ForkedServer
from tests.support import ROOT


class JoinedServer(ForkedServer):
    def __init__(self, folder, *args, **options):
        super().__init__(folder, *args, **options)
        self.static = shutil.copytree(STATIC, self.folder / "static")
        # In lib, where config.js expects to be.
        bundle = [STATIC / "main.js", "--bundle", "--format=esm", "--outfile=lib/joined.js"]
        esbuild = ROOT / "node_modules/.bin/esbuild"
        subprocess.run([esbuild, *bundle, "--log-level=warning"], cwd=self.static, check=True)
        (self.static / "main.js").write_text('import "./lib/joined.js";')
