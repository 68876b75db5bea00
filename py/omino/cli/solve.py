from omino.cli.terminal import Commands
from omino.text import Catalogue


def register(commands: Commands, t: Catalogue) -> None:
    pass
