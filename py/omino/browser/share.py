from omino.browser.adapters import Host


def start(host: Host) -> None:
    pass
