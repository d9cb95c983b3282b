"""The link from a page to its file in the repository, whose address only the environment knows."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from urllib.parse import quote

from onnxdefs.website.markup import plain

_VARIABLES = ("GITHUB_SERVER_URL", "GITHUB_REPOSITORY", "GITHUB_SHA", "GITHUB_WORKSPACE")


def source_link(file: str | Path) -> str:
    """A paragraph, or nothing if the address is not known or the file is not in the repository."""
    server, repository, commit, clone = found = [os.environ.get(name, "") for name in _VARIABLES]
    if not (all(found) and file):
        return ""
    path, root, environment = (Path(each).resolve() for each in (file, clone, sys.prefix))
    is_installed = environment.is_relative_to(root) and path.is_relative_to(environment)
    if is_installed or not path.is_relative_to(root):
        return ""
    inner = path.relative_to(root).as_posix()
    link = f'<a href="{plain(f"{server}/{repository}/blob/{commit}/{quote(inner)}")}">{plain(inner)}</a>'
    return f'<p class="origin" data-search-exclude>Source: {link} in {plain(repository)}</p>'
