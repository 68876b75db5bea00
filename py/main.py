from omino.browser.shell import Shell

shell = Shell()
shell.start()
