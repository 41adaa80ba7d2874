"""Changing a recorded page, to show that a check can fail."""

import json
from dataclasses import replace

from testkit.loopback.components import Kind, walk


def with_buttons(page, change):
    parts = page.components
    change([part for part in walk(parts) if part["type"] == Kind.BUTTON])
    return replace(page, components_json=json.dumps(parts))
