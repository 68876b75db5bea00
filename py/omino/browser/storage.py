from omino.browser.adapters import Host, carry_out
from omino.view.keep.store import Write


def read_all() -> dict[str, str]:
    return {}


def start(host: Host) -> None:
    pass


@carry_out.register
def _write(effect: Write, host: Host) -> None:
    pass
