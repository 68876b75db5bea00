import gc

gc.disable()  # Start-up makes many objects and almost no garbage.
from omino.browser.shell import Shell  # noqa: E402

shell = Shell()
shell.start()
gc.enable()
