"""Reading parts of a rendered page."""

import re


def extract_recap(page):
    return " ".join(re.search(r'id="previously"[^>]*>(.*?)</(details|div)>', page, re.S)[1].split())
