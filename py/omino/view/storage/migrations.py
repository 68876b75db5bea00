"""Moving what an earlier release stored to where this one keeps it."""

import re
from collections.abc import Mapping
from dataclasses import replace

from omino.view.core.app import App
from omino.view.core.routes import FeatureTable


def migrate(app: App) -> App:
    """Lower layers go first. A migration is not even imported unless it has keys to move."""
    for feature in reversed(app.part(FeatureTable).features):
        for pattern, name in feature.migrations.items():
            if keys := sorted(filter(re.compile(pattern).match, app.stored)):
                app = feature.load(name)(app, keys)
    return app


def migrated(app: App, backup: Mapping[str, str]) -> Mapping[str, str]:
    """The backup's records as this release would have stored them."""
    return migrate(replace(app, stored=backup)).stored
