"""The play screen: board, tray, gestures, keys, hints and the win."""
