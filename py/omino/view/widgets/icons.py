"""Line icons on a 24 by 24 grid."""

from functools import cache

from omino.view.core.markup import Node, h

PATHS = {
    "turn-left": "M4.5 4v5h5M4.9 9A8 8 0 1 1 4.6 15",
    "turn-right": "M19.5 4v5h-5M19.1 9A8 8 0 1 0 19.4 15",
    "flip-left-right": "M12 3v18M8.5 7v11H3zM15.5 7v11H21z",
    "flip-top-bottom": "M3 12h18M7 8.5h11V3zM7 15.5h11V21z",
    "undo": "M9 5 4 10l5 5M4 10h11a5 5 0 0 1 0 10h-3",
    "redo": "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
    "restart": "M6 5v14M19 5.5v13L10 12z",
    "hint": "M9.5 18h5M10.5 21h3M9.5 15c0-2-3.5-3-3.5-6.5a6 5.7 0 0 1 12 0c0 3.5-3.5 4.5-3.5 6.5z",
    "try": "M6 21V4M6 4.5h12l-3 4.25L18 13H6",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "more": "M5 12h.6M11.7 12h.6M18.4 12h.6",
    "sweep": "M4 13v7h16v-7M12 3v12M8 11l4 4 4-4",
    "close": "M6 6l12 12M18 6 6 18",
    "check": "m5 13 4.5 4.5L19 7",
    "plus": "M12 5v14M5 12h14",
    "minus": "M5 12h14",
    "fit": "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
    "left": "m14.5 6-6 6 6 6",
    "right": "m9.5 6 6 6-6 6",
    "up": "m6 14.5 6-6 6 6",
    "down": "m6 9.5 6 6 6-6",
    "play": "M8 5v14l11-7z",
    "pause": "M8 5v14M16 5v14",
    "step": "M18 5v14M5 5.5v13l9-6.5z",
    "share": "M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3",
    "download": "M12 4v11M8 11l4 4 4-4M5 20h14",
    "upload": "M12 15V4M8 8l4-4 4 4M5 20h14",
    "print": "M7 8V3h10v5M7 17H4V8h16v9h-3M7 13h10v8H7z",
    "trash": "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
    "edit": "M4 20l1-4.5L16 4.5l3.5 3.5L8.5 19zM13.5 7l3.5 3.5",
    "dice": "M4 4h16v16H4zM8.5 8.5h.01M12 12h.01M15.5 15.5h.01",
    "calendar": "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
    "list": "M9 7h11M9 12h11M9 17h11M4.5 7h.01M4.5 12h.01M4.5 17h.01",
    "home": "M3 11.5 12 4l9 7.5M5.5 10v10h5v-6h3v6h5V10",
    "lock": "M5 11h14v9H5zM8 11V8a4 4 0 0 1 8 0v3",
    "star": "m12 3 2.8 5.9 6.2.8-4.6 4.4 1.2 6.4-5.6-3.1-5.6 3.1 1.2-6.4L3 9.7l6.2-.8z",
    "eye": "M2 12s3.5-7 10-7 10 7 10 7-3.5 7-10 7S2 12 2 12zM12 9.5a2.5 2.5 0 1 0 .01 0",
    "help": "M12 3a9 9 0 1 0 .01 0M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17h.01",
    "settings": "M4 7h8M16 7h4M4 17h4M12 17h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0",
    "warning": "M12 4 2.5 20h19zM12 10v4M12 17h.01",
}


@cache
def icon(name: str) -> Node:
    return h(
        "svg", h("path", d=PATHS[name]), class_="icon", viewBox="0 0 24 24", aria_hidden="true"
    )
