"""Makes site/try.png, the README's picture of the page /try/, from a built site.

python -m tools.try_picture [SITE]
"""

import sys
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.support.browsing import started_try_page, until_idle

ROOT = Path(__file__).parents[1]

site = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "build/site"
with started_try_page(site, viewport={"width": 1280, "height": 2000}) as page:
    with until_idle(page):
        page.get_by_role("button", name="a U-Net").click()
    end = page.locator("#sizes").bounding_box()
    clip = {"x": 0, "y": 0, "width": 1280, "height": end["y"] + end["height"]}
    picture = Image.open(BytesIO(page.screenshot(clip=clip, animations="disabled")))
picture.convert("RGB").quantize(128).save(ROOT / "site/try.png", optimize=True)
